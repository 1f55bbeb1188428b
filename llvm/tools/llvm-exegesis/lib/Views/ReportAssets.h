//===- ReportAssets.h - The report's style sheet and script ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTASSETS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTASSETS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::exegesis {

inline constexpr StringLiteral ReportStyle = R"css(
[hidden] { display: none !important; }
.warn { color: var(--warn); }
.wrong { color: var(--bad); background: var(--bad-fill); }
small { color: var(--faint); }
.counts td, .counts th { border: 0; padding: .1rem .5rem; vertical-align: baseline; }
.counts th { color: inherit; white-space: nowrap; }
.counts .num { font-size: 1.2rem; font-weight: 700; }
.reasons td { overflow-wrap: anywhere; }

figure { margin: 0; max-width: 900px; }
svg text { fill: var(--faint); font-size: 12px; }
svg .grid { stroke: var(--rule); }
svg .diagonal { stroke: var(--faint); stroke-dasharray: 5 4; }
svg a { fill: currentColor; fill-opacity: .55; stroke: currentColor; stroke-opacity: .6; }
svg a.noise { fill-opacity: 0; stroke-opacity: .9; }

input { font: inherit; width: min(24rem, 90%); padding: .25rem .5rem; }
.row { display: grid; grid-template-columns: minmax(0, 1fr) 5rem 10rem 6rem 7rem 6rem; }
.row > * { padding: .25rem .5rem; }
.headings { position: sticky; top: 0; z-index: 1; background: var(--paper);
  border-bottom: 2px solid var(--rule); }
.headings button { font: inherit; font-weight: 600; color: var(--faint); background: none;
  border: 0; cursor: pointer; text-align: right; white-space: nowrap; }
.headings button:first-child { text-align: left; }
.headings [data-order="1"]::after { content: " \25B4"; }
.headings [data-order="-1"]::after { content: " \25BE"; }
.class { border-bottom: 1px solid var(--rule); scroll-margin-top: 2.5rem;
  content-visibility: auto; contain-intrinsic-size: auto 30px; }
summary { cursor: pointer; }
.class > summary:hover, .class[open] > summary { background: var(--panel); }
.row > span:first-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.row > span:first-child::before { content: "\25B8\A0"; color: var(--faint); }
.row > span:first-child::after { content: attr(data-opcodes); margin-left: .8em;
  color: var(--faint); font-size: 13px; }
[open] > .row > span:first-child { white-space: normal; overflow-wrap: anywhere; }
[open] > .row > span:first-child::before { content: "\25BE\A0"; }
[open] > .row > span:first-child::after { content: none; }
.class > div { padding: 0 0 .5rem 1.4rem; overflow-x: auto; }
.class p { margin: .4rem 0; }
.class .model { font-weight: 600; }
.class td, .class th { padding: .25rem .4rem; }
.class th.num, .spread { font-size: 13px; }
.spread { color: var(--warn); }
ul { list-style: none; margin: 0; padding: 0 .4rem 0 0; min-width: 16rem; max-height: 10.5rem;
  overflow-y: auto; font: 13px/1.6 ui-monospace, "DejaVu Sans Mono", monospace; }
li { overflow-wrap: anywhere; }
li i { float: right; margin-left: 1.5em; font-style: normal; color: var(--faint); }
mark { color: inherit; background: var(--warn-fill); }
.other-noise { margin-top: 1rem; }
.other-noise ul { max-width: 48rem; max-height: 24rem; }
@media (max-width: 52rem) {
  .row { grid-template-columns: repeat(5, 1fr); }
  .row > :first-child { grid-column: 1 / -1; }
  .row small { display: block; }
  ul { min-width: 12rem; }
}
)css";

inline constexpr StringLiteral ReportScript = R"js(
'use strict';

// Class names say little, so a closed class shows some of its opcodes.
function previewOpcodes(entry) {
  const names = new Set();
  for (const name of entry.querySelectorAll('li > b'))
    if (names.add(name.textContent).size == 6) break;
  entry.firstElementChild.firstElementChild.dataset.opcodes = [...names].join(' ');
}

function makeSortable(list, entries) {
  const buttons = [...list.querySelectorAll('.headings button')];
  buttons.forEach((button, column) => button.onclick = () => {
    const order = -button.dataset.order || (column ? -1 : 1);
    for (const other of buttons) delete other.dataset.order;
    button.dataset.order = order;
    const keyed = entries.map(entry => {
      const cell = entry.firstElementChild.children[column];
      return [column ? +cell.dataset.sort : cell.textContent.toLowerCase(), entry];
    });
    keyed.sort(([a], [b]) => order * ((a > b) - (a < b)));
    list.querySelector('.classes').replaceChildren(...keyed.map(([, entry]) => entry));
  });
}

function makeFilterable(list, entries) {
  const input = list.querySelector('input');
  const textOf = node => node.textContent.toLowerCase();
  let index;
  input.oninput = () => {
    index ??= entries.map(entry => ({
      entry,
      name: textOf(entry.querySelector('code')),
      groups: [...entry.querySelectorAll('tbody tr')].map(row => ({
        row, items: [...row.querySelectorAll('li')].map(item => [item, textOf(item)])})),
    }));
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const show = (node, shown) => !node.toggleAttribute('hidden', !shown);
    let count = 0;
    for (const {entry, name, groups} of index) {
      const wanted = words.filter(word => !name.includes(word));
      const showItem = ([item, text]) => show(item, wanted.every(word => text.includes(word)));
      const showGroup = ({row, items}) => show(row, items.filter(showItem).length);
      count += show(entry, groups.filter(showGroup).length);
    }
    list.querySelector('output').value = words.length ? `${count} of ${entries.length} classes` : '';
  };
}

function reveal(hash) {
  const entry = document.getElementById(hash.slice(1));
  if (!entry?.matches('.class')) return;
  if (entry.hidden) {
    const input = entry.closest('.list').querySelector('input');
    input.value = '';
    input.oninput();
  }
  entry.open = true;
}

for (const list of document.querySelectorAll('.list')) {
  const entries = [...list.querySelectorAll('.class')];
  entries.filter(entry => !entry.open).forEach(previewOpcodes);
  makeSortable(list, entries);
  makeFilterable(list, entries);
}
addEventListener('click', event => reveal(event.target.closest('a')?.getAttribute('href') ?? ''));
reveal(location.hash);
)js";

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTASSETS_H
