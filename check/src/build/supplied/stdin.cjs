// Loaded before a solution on Windows, so that it reads its input as it did on the judge's Linux.
const fs = require('node:fs');

const isStdin = (path) => path === '/dev/stdin';
const { readFileSync, readFile, openSync, createReadStream } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
require('node:module').syncBuiltinESMExports();

// Node sets this stream up by the platform, so it does that first.
void process.stderr;
Object.defineProperty(process, 'platform', { value: 'linux' });
