//===- X86Features.cpp - Which extension an x86 opcode needs --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/X86Features.h"

using namespace llvm;
using namespace llvm::exegesis;
using x86::Encoding;

namespace {

/// Patterns match a name up to its first lower-case letter. An opcode needs the
/// feature of every rule that it matches.
struct Requirement {
  Encoding How;
  const char *Feature;
  const char *Patterns;
};

} // namespace

static constexpr Encoding Legacy = Encoding::Legacy, VEX = Encoding::VEX,
                          XOP = Encoding::XOP, EVEX = Encoding::EVEX;

static constexpr Requirement Requirements[] = {
    {Legacy, "sse3", "ADDSUBP? H{ADD,SUB}P? LDDQU MOV{D,SH,SL}DUP ISTT_*"},
    {Legacy, "ssse3",
     "{,MMX_}P{ABS?,ALIGNR,HADD*,HSUB*,MADDUBSW,MULHRSW,SHUFB,SIGN?}"},
    {Legacy, "sse4.1",
     "BLEND* DPP? {EXTRACT,INSERT}PS MOVNTDQA MPSADBW PACKUSDW PBLEND* PCMPEQQ "
     "P{EXTR,INSR}[BDQ] PHMINPOSUW PM{AX,IN}{SB,SD,UD,UW} PMOV[SZ]X* "
     "PMUL{DQ,LD} PTEST ROUND*"},
    {Legacy, "sse4.2", "PCMP[EI]STR? PCMPGTQ"},
    {Legacy, "sse4a", "EXTRQ* INSERTQ* MOVNTS?"},
    {Legacy, "crc32", "CRC32"},
    {Legacy, "popcnt", "POPCNT*"},
    {Legacy, "lzcnt", "LZCNT*"},
    {Legacy, "bmi", "TZCNT*"},
    {Legacy, "adx", "AD[CO]X*"},
    {Legacy, "movbe", "MOVBE*"},
    {Legacy, "kl", "AES*KL ENCODEKEY* LOADIWKEY"},
    {Legacy, "aes", "AES*"},
    {Legacy, "pclmul", "PCLMULQDQ"},
    {Legacy, "sha", "SHA*"},
    {Legacy, "gfni", "GF2P8*"},
    {Legacy, "rdrnd", "RDRAND*"},
    {Legacy, "rdseed", "RDSEED*"},
    {Legacy, "rdpid", "RDPID*"},
    {Legacy, "rdpru", "RDPRU"},
    {Legacy, "fsgsbase", "{RD,WR}[FG]SBASE*"},
    {Legacy, "clflushopt", "CLFLUSHOPT"},
    {Legacy, "clwb", "CLWB"},
    {Legacy, "clzero", "CLZERO*"},
    {Legacy, "movdiri", "MOVDIRI*"},
    {Legacy, "movdir64b", "MOVDIR64B*"},
    {Legacy, "movrs", "MOVRS*"},
    {Legacy, "raoint", "A{ADD,AND,OR,XOR}{32,64}"},
    {Legacy, "serialize", "SERIALIZE"},
    {Legacy, "ppx", "{PUSH,POP}P64"},

    {VEX, "amx-tile", "T[CDIM]* {LD,ST}TILECFG"},
    {VEX, "bmi", "ANDN* BEXTR* BLS*"},
    {VEX, "bmi2", "BZHI* MULX* PDEP* PEXT* RORX* S{AR,HL,HR}X*"},
    {VEX, "cmpccxadd", "CMPCCXADD"},
    {VEX, "avx512f", "K*"},
    {VEX, "avx512dq",
     "K{ADD,AND,ANDN,MOV,NOT,OR,ORTEST,SHIFT?,TEST,XNOR,XOR}B K{ADD,TEST}W"},
    {VEX, "avx512bw", "K*[DQ]"},
    {VEX, "avx", "V*"},
    {VEX, "fma4", "VF*[PS][SD]4{,Y}"},
    {VEX, "xop", "VPERMIL2P*"},
    {VEX, "fma", "VF*{132,213,231}*"},
    {VEX, "f16c", "VCVT{PH2PS,PS2PH}*"},
    {VEX, "aes", "VAES*"},
    {VEX, "vaes", "VAES*Y"},
    {VEX, "pclmul", "VPCLMUL*"},
    {VEX, "vpclmulqdq", "VPCLMUL*Y"},
    {VEX, "gfni", "VGF2P8*"},
    {VEX, "avxvnni", "VPDP{BUSD,WSSD}*"},
    {VEX, "avxvnniint8", "VPDPB{SS,SU,UU}D*"},
    {VEX, "avxvnniint16", "VPDPW{SU,US,UU}D*"},
    {VEX, "avxifma", "VPMADD52*"},
    {VEX, "avxneconvert", "VBCSTNE* VCVTNE*"},
    {VEX, "sha512", "VSHA512*"},
    {VEX, "sm3", "VSM3*"},
    {VEX, "sm4", "VSM4*"},
    {VEX, "avx2",
     "VP[ABHMOSUX]*Y VPCMP*Y VPERM{D,Q,PD,PS}Y VPERM2I128 VPBROADCAST* "
     "VPBLENDD V{,P}GATHER* VPMASKMOV* VPS{LL,RA,RL}V* "
     "V{BROADCAST,EXTRACT,INSERT}I128 V{MOVNTDQA,MPSADBW}Y"},

    {XOP, "xop", "V*"},
    {XOP, "lwp", "*LWP*"},
    {XOP, "tbm", "B* T*"},

    {EVEX, "ccmp", "CCMP* CTEST*"},
    {EVEX, "cf", "CFCMOV*"},
    {EVEX, "zu", "IMULZU* SETZU*"},
    {EVEX, "push2pop2", "PUSH2* POP2*"},
    {EVEX, "amx-avx512", "TCVTROW* TILEMOVROW"},
    {EVEX, "egpr", "[!V]*"},
    {EVEX, "avx512f", "V*"},
    {EVEX, "avx512er", "V{EXP2P,RCP28,RSQRT28}*"},
    {EVEX, "avx512pf", "V{GATHER,SCATTER}PF*"},
    {EVEX, "avx512-4fmaps", "V4F*"},
    {EVEX, "avx512-4vnniw", "VP4DP*"},
    {EVEX, "avx10.2",
     "V*{[BH]F8,IBS,IUBS,MINMAX,COMX}* VCVTT*{Q,SI,SI64}S{,Z*} VCVT2PS2PHX* "
     "VDPPHPS* VMPSADBW* VPDP{BSS,BSU,BUU,WSU,WUS,WUU}D* VMOVZP[DW]I* "
     "V{ADD,CMP,COMIS,DIV,F*,GET*,MAX,MIN,MUL,R*,S*}BF16*"},
    {EVEX, "movrs", "VMOVRS*"},
    {EVEX, "sm4", "VSM4*"},
    {EVEX, "avx512fp16",
     "VCVT*2[PS]H* VCVT*[PS]H2* V[!CP]*[PS]HZ* VCMP[PS]HZ* VCOMISHZ VMOVW* "
     "VMOVSH{,2W}"},
    {EVEX, "avx512bf16", "VCVTNE* VDPBF16*"},
    {EVEX, "avx512vp2intersect", "VP2INTERSECT*"},
    {EVEX, "avx512vnni", "VPDP*"},
    {EVEX, "avx512ifma", "VPMADD52*"},
    {EVEX, "avx512vbmi", "VPERM{,I2,T2}BZ* VPMULTISHIFT*"},
    {EVEX, "avx512vbmi2", "VP{COMPRESS,EXPAND}[BW]Z* VPSH[LR]D*"},
    {EVEX, "avx512bitalg", "VPOPCNT[BW]Z* VPSHUFBITQMB*"},
    {EVEX, "avx512vpopcntdq", "VPOPCNT[DQ]Z*"},
    {EVEX, "avx512cd", "VP{CONFLICT,LZCNT,BROADCASTM}*"},
    {EVEX, "avx512vl", "V*Z{128,256}"},
    {EVEX, "vaes", "VAES*"},
    {EVEX, "vpclmulqdq", "VPCLMUL*"},
    {EVEX, "gfni", "VGF2P8*"},
};

Encoding x86::classifyEncoding(ArrayRef<uint8_t> Instruction) {
  constexpr uint8_t AddressSizePrefix = 0x67, XOPMapMask = 0x1f;
  if (Instruction.size() > 1 && Instruction[0] == AddressSizePrefix)
    Instruction = Instruction.drop_front();
  if (Instruction.size() < 3)
    return Legacy;
  switch (Instruction[0]) {
  case 0xc4:
  case 0xc5:
    return VEX;
  case 0x62:
    return EVEX;
  case 0x8f: // Otherwise POP.
    return (Instruction[1] & XOPMapMask) >= 8 ? XOP : Legacy;
  default:
    return Legacy;
  }
}

/// False for the Xeon Phi's features, which LLVM has dropped.
bool x86::FeatureChecker::has(StringRef Feature) const {
  return any_of(Subtarget.getAllProcessorFeatures(),
                [&](const SubtargetFeatureKV &Known) {
                  return Known.Key == Feature &&
                         Subtarget.hasFeature(Known.Value);
                });
}

x86::FeatureChecker::FeatureChecker(const MCSubtargetInfo &Subtarget)
    : Subtarget(Subtarget) {
  for (const Requirement &R : Requirements)
    if (!has(R.Feature))
      Rules.push_back({R.How, R.Feature, R.Patterns});
}

StringRef x86::FeatureChecker::findMissing(StringRef Name, Encoding How) {
  if (Name.contains("_ND") && !has("ndd"))
    return "ndd";
  if (Name.contains("_NF") && !has("nf"))
    return "nf";
  if (Name.contains("_EVEX") && How == EVEX && !has("egpr"))
    return "egpr";
  StringRef Mnemonic = Name.take_until(isLower);
  auto [Entry, IsNew] = Known[static_cast<unsigned>(How)].try_emplace(Mnemonic);
  if (!IsNew)
    return Entry->second;
  // These two conversions are older than the rest of half precision.
  bool IsF16C =
      Mnemonic.starts_with("VCVTPH2PSZ") || Mnemonic.starts_with("VCVTPS2PHZ");
  for (const Rule &R : Rules)
    if (R.How == How && R.Names.contains(Mnemonic) &&
        !(IsF16C && R.Feature == "avx512fp16"))
      return Entry->second = R.Feature;
  return "";
}
