package server

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/nqueens/nqueens/web/deploy"
)

// policy is the Content-Security-Policy, which lets no request leave the origin. It has no
// frame-ancestors, since anyone may frame the widget. A page's [inlineScriptHashes] fill in the %s.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'%s; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'"

var plainHost = regexp.MustCompile(`^[\w.-]+(:\d+)?$`)

// policyFor adds the host's address after each 'self', because in a sandboxed iframe WebKit matches
// nothing against 'self'. It adds both schemes, since behind a proxy the browser may be using either.
func policyFor(host, inlineScripts string) string {
	whole := fmt.Sprintf(policy, inlineScripts)
	if !plainHost.MatchString(host) {
		return whole
	}
	return strings.ReplaceAll(whole, "'self'", "'self' http://"+host+" https://"+host)
}

// sandboxPage runs learners' programs, and is sent without our policy, which would forbid the eval
// that it needs. Its own <meta> policy forbids every request, and so protects it on any host.
const sandboxPage = "/sandbox.htm"

var inlineScript = regexp.MustCompile(`(?s)<script>(.*?)</script>`)

// inlineScriptHashes returns the sources that allow a page's own inline scripts, and no others.
func inlineScriptHashes(name string, data []byte) (sources string) {
	if deploy.IsPage(name) {
		for _, script := range inlineScript.FindAllSubmatch(data, -1) {
			sources += " '" + deploy.Integrity(script[1]) + "'"
		}
	}
	return sources
}
