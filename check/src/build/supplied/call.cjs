// Calls the `solution` of the file that the last argument names, on the JSON of standard input.
const fs = require('node:fs');
const vm = require('node:vm');

function written(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, written).join(', ')}]`;
  return typeof value === 'bigint' ? String(value) : (JSON.stringify(value) ?? 'null');
}

const filename = process.argv[process.argv.length - 1];
const values = JSON.parse(fs.readFileSync(0, 'utf8'));
const body = `${fs.readFileSync(filename, 'utf8')}\n;return solution;`;
const own = { exports: {} };
const solution = vm.compileFunction(body, ['require', 'module', 'exports'], { filename })(require, own, own.exports);
// An empty answer says that the input does not suit the parameters.
const answer = values.length < solution.length ? '' : written(solution(...values));
process.stdout.write(`\x1e${answer}\x1e`);
