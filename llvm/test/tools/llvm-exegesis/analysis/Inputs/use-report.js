const all = selector => [...document.querySelectorAll(selector)];
const shown = selector => all(selector).filter(node => node.checkVisibility())
                                       .map(node => node.textContent).join(' ');
const classes = () => shown('.class code');
const sortBy = name => all('.headings button').find(b => b.textContent == name).click();
function filter(text) {
  const input = document.querySelector('input');
  input.value = text;
  input.dispatchEvent(new Event('input'));
  return [classes(), shown('.class li b'), document.querySelector('output').value].join(' | ');
}

say('worst first:', classes());
sortBy('Class');
say('by name:', classes());
sortBy('Measured');
say('by measured:', classes());
sortBy('Measured');
say('reversed:', classes());
say('filtered:', filter('not32 eax'));
say('by class:', filter('fsqrt'));

for (const entry of all('.class')) entry.open = false;
document.querySelector('svg a.bad circle').dispatchEvent(new MouseEvent('click', {bubbles: true}));
say('dot opens:', shown('.class[open] code'));
say('shown again:', classes());
say('requests:', performance.getEntriesByType('resource').length);
