package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/nqueens/nqueens/web/deploy"
)

const wasm = "the WebAssembly"

func brotliOf(text string) []byte {
	var packed bytes.Buffer
	encoder := brotli.NewWriter(&packed)
	_, _ = io.WriteString(encoder, text)
	_ = encoder.Close()
	return packed.Bytes()
}

// answer makes one request of a small site, which is packed as in the nqueens binary.
func answer(t *testing.T, method, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	handler := HandlerOf(deploy.Files{
		"index.html.br":      brotliOf("<script>start()</script>"),
		"assets/a.1.wasm.br": brotliOf(wasm),
		"damaged.js.br":      brotliOf(wasm)[:5],
		"sw.js":              nil, "manifest.webmanifest": nil,
	})
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(response, request)
	return response
}

func TestTypesAndCaching(t *testing.T) {
	for target, want := range map[string][2]string{
		"/":                     {"text/html; charset=utf-8", "no-cache"},
		"/index.html?x=1":       {"text/html; charset=utf-8", "no-cache"},
		"/sw.js":                {"text/javascript; charset=utf-8", "no-cache"},
		"/manifest.webmanifest": {"application/manifest+json", "no-cache"},
		"/assets/a.1.wasm":      {"application/wasm", "public, max-age=31536000, immutable"},
	} {
		header := answer(t, "GET", target).Header()
		if got := [2]string{header.Get("Content-Type"), header.Get("Cache-Control")}; got != want {
			t.Errorf("%s: %q, want %q", target, got, want)
		}
		policy := header.Get("Content-Security-Policy")
		if header.Get("Access-Control-Allow-Origin") != "*" || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "frame-ancestors") {
			t.Errorf("%s: %v", target, header)
		}
	}
}

func TestEncodingsHaveTheirOwnETags(t *testing.T) {
	const target = "/assets/a.1.wasm"
	forms := map[string][]byte{"": []byte(wasm), "br": brotliOf(wasm), "gzip": deploy.Gzip([]byte(wasm), gzip.BestCompression)}
	bodies := map[string]string{}
	for accepted, want := range map[string]string{
		"": "", "identity": "", "gzip": "gzip", "gzip, deflate, br, zstd": "br", "BR;q=0, gzip": "gzip", "br; q=0.1, gzip;q=0.9": "gzip", "*": "br", "*;q=0": "",
	} {
		got := answer(t, "GET", target, "Accept-Encoding", accepted)
		body, etag := got.Body.String(), got.Header().Get("ETag")
		if got.Header().Get("Content-Encoding") != want || body != string(forms[want]) || got.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q: %s with %v", accepted, body, got.Header())
		}
		bodies[etag] = body
		if again := answer(t, "GET", target, "Accept-Encoding", accepted, "If-None-Match", etag); again.Code != http.StatusNotModified {
			t.Errorf("%q: revalidating gives %d", accepted, again.Code)
		}
	}
	if len(bodies) != 3 {
		t.Errorf("three forms have the ETags %v", bodies)
	}
}

func TestAPagesInlineScriptIsAllowedInEveryEncoding(t *testing.T) {
	sum := sha256.Sum256([]byte("start()"))
	for _, accepted := range []string{"", "gzip", "br"} {
		policy := answer(t, "GET", "/", "Accept-Encoding", accepted).Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, base64.StdEncoding.EncodeToString(sum[:])) {
			t.Errorf("with %q the policy is %s", accepted, policy)
		}
	}
}

func TestHeadersDescribeTheBodyThatIsSent(t *testing.T) {
	for _, c := range []struct {
		header, value string
		status        int
		encoding      string
	}{
		{"If-Match", "*", 200, "gzip"},
		{"If-Match", `"x"`, 412, ""},
		{"If-None-Match", "*", 304, ""},
		{"Range", "bytes=2-5", 206, "gzip"},
		{"Range", "bytes=0-1,4-5", 200, "gzip"},
		{"Range", "bytes=999-", 416, ""},
	} {
		got := answer(t, "GET", "/assets/a.1.wasm", "Accept-Encoding", "gzip", c.header, c.value)
		header := got.Result().Header
		length := header.Get("Content-Length")
		lengthIsTrue := length == strconv.Itoa(got.Body.Len()) || length == "" && c.status >= 300
		cached := header.Get("Cache-Control") != ""
		if got.Code != c.status || header.Get("Content-Encoding") != c.encoding || !lengthIsTrue || cached != (c.status < 400) {
			t.Errorf("%s: %s gives %d and %d bytes, with %v", c.header, c.value, got.Code, got.Body.Len(), header)
		}
	}
}

func TestRefusals(t *testing.T) {
	for request, want := range map[string]int{
		"HEAD /": 200, "POST /": 405, "DELETE /sw.js": 405, "GET /nothing.html": 404, "GET /assets/": 404, "GET /assets": 404,
		"GET /damaged.js": 500, "GET /assets/a.1.wasm.br": 404, "GET /../server_test.go": 404, "GET /%2e%2e/handler.go": 404, "GET /assets/../sw.js": 404,
	} {
		method, target, _ := strings.Cut(request, " ")
		if got := answer(t, method, target); got.Code != want || (want == 405) != (got.Header().Get("Allow") == "GET, HEAD") {
			t.Errorf("%s: %d with %v, want %d", request, got.Code, got.Header(), want)
		}
	}
}

// A noticingListener says when the server has stopped accepting.
type noticingListener struct {
	net.Listener
	closed chan struct{}
}

func (l noticingListener) Close() error {
	close(l.closed)
	return l.Listener.Close()
}

func TestShutdownFinishesARequestInFlight(t *testing.T) {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	listener, ended := noticingListener{inner, make(chan struct{})}, make(chan error)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	go func() {
		ended <- serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			interrupt()
			<-listener.closed
			_, _ = io.WriteString(w, "whole")
		}))
	}()
	response, err := http.Get("http://" + inner.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); string(body) != "whole" || err != nil || <-ended != nil {
		t.Errorf("got %q, %v", body, err)
	}
}

func TestThePolicyNamesOnlyAPlainHost(t *testing.T) {
	for host, want := range map[string]string{
		"example.org:8000": "style-src 'self' http://example.org:8000 https://example.org:8000;",
		"a;style-src":      "style-src 'self';",
		"*":                "style-src 'self';",
	} {
		if got := policyFor(host, ""); !strings.Contains(got, want) {
			t.Errorf("for %s the policy is %s", host, got)
		}
	}
}
