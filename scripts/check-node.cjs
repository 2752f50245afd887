// Old syntax on purpose: this has to run, and say why, on any Node that someone may still have.
var version = process.versions.node.split('.').map(Number);

if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error(
    'medcabinet needs Node 20.19 or later, and this is ' + process.versions.node + '. Get it from nodejs.org.',
  );
  process.exit(1);
}
