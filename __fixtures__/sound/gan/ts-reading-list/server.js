require("node:http").createServer((req, res) => res.end("shelf")).listen(4100, "127.0.0.1");
