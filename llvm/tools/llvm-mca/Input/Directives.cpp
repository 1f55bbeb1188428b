//===- Directives.cpp - Which assembler directives matter -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Directives.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::mca {

static StringMap<DirectiveKind> buildTable() {
  StringMap<DirectiveKind> Table;
  auto Add = [&](DirectiveKind Kind, StringRef Names) {
    for (StringRef Name : split(Names, ' '))
      Table[Name] = Kind;
  };
  Add(DirectiveKind::Irrelevant,
      "addrsig addrsig_sym align align32 alt_entry ascii asciz balign balignl "
      "balignw base64 build_version "
      "cantunwind cg_profile cold comm common data_region desc double "
      "eabi_attribute end_data_region endef even "
      "extern file fill float fnend fnstart gnu_attribute handlerdata hidden "
      "ident incbin indirect_symbol "
      "internal ios_version_min lazy_reference lcomm line linker_option "
      "linkonce loc loc_label loc_mark_labels "
      "local loh ltorg macosx_version_min movsp no_dead_strip nops org p2align "
      "p2alignl p2alignw pad personality "
      "personalityindex pool print private_extern protected pseudoprobe "
      "reference reloc rva safeseh save scl "
      "secidx secnum secoffset secrel32 secure_log_reset secure_log_unique "
      "setfp single size skip sleb128 space "
      "stabd stabn stabs string string16 string32 string64 subsection "
      "subsections_via_symbols symidx symver tbss "
      "thumb_set tvos_version_min uleb128 unwind_raw variant_cc variant_pcs "
      "version vsave watchos_version_min "
      "weak weak_anti_dep weak_def_can_be_hidden weak_definition "
      "weak_reference weakref zero zerofill");
  Add(DirectiveKind::Data,
      "2byte 4byte 8byte byte dword half hword inst inst.n inst.w int long "
      "octa quad short value word xword");
  Add(DirectiveKind::RepeatedData, "dcb ds");
  Add(DirectiveKind::Section,
      "bss const const_data cstring data literal16 literal4 literal8 "
      "mod_init_func popsection previous "
      "pushsection rdata rodata section static_data tdata text tlv");
  Add(DirectiveKind::Declaration, "def global globl type");
  Add(DirectiveKind::Repetition, "irp irpc rep rept");
  Add(DirectiveKind::Include, "include");
  return Table;
}

DirectiveKind classifyDirective(StringRef Spelling) {
  static const StringMap<DirectiveKind> Table = buildTable();
  std::string Lower = Spelling.drop_front().lower();
  StringRef Name = Lower;
  for (StringRef Family : {"aeabi_", "cfi_", "cv_", "seh_"})
    if (Name.starts_with(Family))
      return DirectiveKind::Irrelevant;
  if (Name.starts_with("dc."))
    return DirectiveKind::Data;
  if (Name.starts_with("ds.") || Name.starts_with("dcb."))
    return DirectiveKind::RepeatedData;
  auto Known = Table.find(Name);
  return Known == Table.end() ? DirectiveKind::Relevant : Known->second;
}

bool startsCodeSection(StringRef Name, StringRef Operands) {
  if (!Name.equals_insensitive(".section") &&
      !Name.equals_insensitive(".pushsection"))
    return is_contained({".text", ".previous", ".popsection"}, Name.lower());
  auto [Section, Rest] = Operands.ltrim("\" \t").split(',');
  StringRef Flags = Rest.split(',').first.trim();
  return Section.starts_with(".text") || Flags == "__text" ||
         (Flags.starts_with("\"") && Flags.contains('x'));
}

} // namespace llvm::mca
