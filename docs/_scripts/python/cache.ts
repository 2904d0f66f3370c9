/** Where Python's files are kept: by a page that runs it, and by the worker that saves the book. */
export const PYTHON_CACHE = "prmlbook.v1.python";
