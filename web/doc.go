// Package web has, in its folders, all that joins the app to browsers: the three
// WebAssembly programs, the site's build and its server.
//
// Nothing under web is a promised API: only the packages under solver are.
package web
