export { default } from '../../bin/serve.js';
