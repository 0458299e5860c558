/** Serves the built site on this machine alone. PORT chooses the port; 0 takes any free one. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("dist/", import.meta.url);
const USUAL_PORT = 4173;
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

const server = createServer(async (request, response) => {
  try {
    // Parsing resolves every "..", so the path cannot leave the site.
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(new URL(`.${path}`, SITE));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
});

server.on("listening", () => console.log(`gistmark: http://127.0.0.1:${server.address().port}/`));
server.on("error", (error) => {
  if (error.code === "EADDRINUSE" && !process.env.PORT) return server.listen(0, "127.0.0.1");
  console.error(`Cannot serve the page: ${error.message}. Set PORT to another port.`);
  process.exitCode = 1;
});
server.listen(Number(process.env.PORT || USUAL_PORT), "127.0.0.1");
