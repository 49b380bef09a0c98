package web

import (
	"net/http"

	"example.com/shortlink/internal/link"
)

type Server struct{ Links map[string]link.Link }

func (s *Server) handleRedirect(w http.ResponseWriter, r *http.Request) {
	l, ok := s.Links[r.PathValue("code")]
	if !ok {
		writeError(w, http.StatusNotFound, "unknown link")
		return
	}
	http.Redirect(w, r, l.Target, http.StatusFound)
}
