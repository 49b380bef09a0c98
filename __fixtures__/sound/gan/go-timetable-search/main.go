package main

import "net/http"

// Public, read-only site.
func main() { http.ListenAndServe("127.0.0.1:8090", http.FileServer(http.Dir("web"))) }
