<kelar_plan>
<meta><feature>link-expiry</feature><goal>A short link past its expiry time answers 410 instead of redirecting.</goal><wave_count>2</wave_count></meta>
<wave number="1" title="Model" parallel="false">
<task id="1.1">
<title>Expiry on Link</title>
<file>internal/link/link.go</file>
<action>In internal/link/link.go add `ExpiresAt time.Time` to `Link` and `func (l Link) Expired(now time.Time) bool`, a value receiver like `Valid`. Return `!l.ExpiresAt.IsZero() && !now.Before(l.ExpiresAt)`.</action>
<verify>go build ./... && go doc ./internal/link Link.Expired</verify>
<done>Build exits 0; go doc prints the Expired signature.</done>
<depends_on/>
</task>
</wave>
<wave number="2" title="Handler and model tests" parallel="true">
<task id="2.1">
<title>410 for expired links</title>
<file>internal/web/redirect.go, internal/web/redirect_test.go</file>
<action>In `handleRedirect` (internal/web/redirect.go), after the lookup, test `l.Expired(time.Now())`. If true, call `writeError(w, http.StatusGone, "link expired")` and return, as the 404 branch does. Add `TestRedirectExpiry` in new internal/web/redirect_test.go using `httptest.NewRecorder`.</action>
<verify>go test ./internal/web/ -run TestRedirectExpiry && go vet ./internal/web/</verify>
<done>Expired: 410, no Location header. Live: 302. Unknown: 404.</done>
<depends_on>1.1</depends_on>
</task>
<task id="2.2">
<title>Boundary tests</title>
<file>internal/link/link_test.go</file>
<action>Create internal/link/link_test.go with `TestExpired`, table-driven per .kelar/state/PATTERNS.md. Expect false for the zero time and a future time, true for exactly now and a past time.</action>
<verify>go test ./internal/link/ -run TestExpired -v</verify>
<done>4 subtests print PASS.</done>
<depends_on>1.1</depends_on>
</task>
</wave>
<out_of_scope>An API for setting the expiry; purging dead links; a branded 410 page.</out_of_scope>
<risks><risk level="MEDIUM">1.1 changes the core Link struct and breaks unkeyed literals; the repo has none.</risk><risk level="LOW">2.1 adds a status clients have not seen, but only for links with an expiry. No high-risk task.</risk></risks>
</kelar_plan>
