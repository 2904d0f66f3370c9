// Python in the browser. These modules hold the page's downloads, so bundle them only once.
export {
  type Bundle,
  DownloadFailed,
  downloadSize,
  forget,
  missingSize,
  type Progress,
} from "./files.ts";
export { Crashed, Interpreter, PythonError, StartFailed, Stopped } from "./interpreter.ts";
export { Loading, megabytes } from "./loading.ts";
