package api

import "net/http"

func Router() *http.ServeMux { return http.NewServeMux() }
