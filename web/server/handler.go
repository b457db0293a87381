// Package server serves the built site.
package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nqueens/nqueens/web/deploy"
)

// types gives the content type of each extension. Package mime would answer differently on each system.
var types = map[string]string{
	".bin":         "application/octet-stream",
	".css":         "text/css; charset=utf-8",
	".htm":         "text/html; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".mjs":         "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".ts":          "text/plain; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".zip":         "application/zip",
}

// encodings lists the compressed forms of a file, the smallest first. Browsers accept
// brotli only over HTTPS and on localhost, so a class on a local network gets gzip.
var encodings = []struct{ name, extension string }{{"br", ".br"}, {"gzip", ".gz"}}

type file struct {
	data          []byte
	etag          string
	inlineScripts string // the hashes by which the policy allows them
}

// A site maps each URL path to a function that makes the file on its first call, and keeps it
// in memory. No request reaches a file system, so none can list a folder or leave the site.
type site map[string]func() (file, error)

// HandlerOf returns a handler that serves the files. It derives the plain and gzip forms
// of a .br file when a client first asks for them, so that the server starts at once.
func HandlerOf(files deploy.Files) http.Handler {
	s := site{}
	for name, data := range files.Packed() {
		s.add(name, func() ([]byte, error) { return data, nil })
		if name, ok := strings.CutSuffix(name, ".br"); ok {
			s.add(name, func() ([]byte, error) { return deploy.DecodeBrotli(data) })
			s.add(name+".gz", func() ([]byte, error) {
				plain, err := s["/"+name]()
				return deploy.Gzip(plain.data, gzip.BestCompression), err
			})
		}
	}
	return s
}

func (s site) add(name string, content func() ([]byte, error)) {
	s["/"+name] = sync.OnceValues(func() (file, error) {
		data, err := content()
		return file{data, fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)), inlineScriptHashes(name, data)}, err
	})
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	// A widget in a sandboxed iframe has no origin, so its requests for its own files are cross-origin.
	header.Set("Access-Control-Allow-Origin", "*")

	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	chosen, exists := s[name]
	if name != sandboxPage {
		var page file
		if exists && deploy.IsPage(name) {
			page, _ = chosen() // A page that cannot be decoded is allowed no inline scripts.
		}
		header.Set("Content-Security-Policy", policyFor(r.Host, page.inlineScripts))
	}
	contentType := types[path.Ext(name)]
	if !exists || contentType == "" {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}

	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	response := &fileResponse{ResponseWriter: w, caching: "no-cache"}
	if strings.HasPrefix(name, "/assets/") {
		response.caching = "public, max-age=31536000, immutable"
	}
	accepted, best := strings.Join(r.Header.Values("Accept-Encoding"), ","), 0.0
	for _, encoding := range encodings {
		if packed, ok := s[name+encoding.extension]; ok && quality(accepted, encoding.name) > best {
			chosen, best = packed, quality(accepted, encoding.name)
			response.encoding = encoding.name
		}
	}
	if response.encoding != "" && strings.Contains(r.Header.Get("Range"), ",") {
		r.Header.Del("Range") // A multipart body could not be decoded as a whole, so the file is sent entire.
	}
	body, err := chosen()
	if err != nil {
		http.Error(w, "500 the file is damaged", http.StatusInternalServerError)
		return
	}
	header.Set("ETag", body.etag)
	http.ServeContent(response, r, "", time.Time{}, bytes.NewReader(body.data))
}

// A fileResponse adds the headers that describe a file once the status is known,
// so that a refusal, such as a 412 or a 416, carries none of them.
type fileResponse struct {
	http.ResponseWriter
	encoding, caching string
}

func (r *fileResponse) WriteHeader(status int) {
	if status < http.StatusBadRequest {
		r.Header().Set("Cache-Control", r.caching)
	}
	if status < http.StatusMultipleChoices && r.encoding != "" {
		r.Header().Set("Content-Encoding", r.encoding)
	}
	r.ResponseWriter.WriteHeader(status)
}

// quality returns how much an Accept-Encoding header wants an encoding, from 0 to 1.
func quality(accepted, encoding string) float64 {
	wildcard := 0.0
	for item := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(accepted, " ", "")), ",") {
		name, weight, weighted := strings.Cut(item, ";q=")
		q := 1.0
		if weighted {
			q, _ = strconv.ParseFloat(weight, 64)
		}
		if name == encoding {
			return q
		}
		if name == "*" {
			wildcard = q
		}
	}
	return wildcard
}
