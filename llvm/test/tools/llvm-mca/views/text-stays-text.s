# RUN: llvm-mca -mtriple=x86_64 -mcpu=skylake -format=csv %s | FileCheck %s --check-prefix=CSV
# RUN: llvm-mca -mtriple=x86_64 -mcpu=skylake -format=markdown %s | FileCheck %s --check-prefix=MARKDOWN
# RUN: llvm-mca -mtriple=x86_64 -mcpu=skylake -format=html %s | FileCheck %s --check-prefix=HTML --implicit-check-not='<script'

# LLVM-MCA-BEGIN =SUM(A1,"x") | <script> *b* @me
nop

# CSV: 0,"'=SUM(A1,""x"") | <script> *b* @me",
# MARKDOWN: | =SUM(A1,"x") \| &lt;script&gt; \*b\* @&#8203;me |
# HTML: =SUM(A1,&quot;x&quot;) | &lt;script&gt; *b* @me
