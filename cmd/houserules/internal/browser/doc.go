// Package browser has only tests. They open the real program's page in Chromium,
// and use it as people do: by taps, clicks and keys. The files named rig_ hold
// what the tests share, and testdata/probe.js is their eyes inside the page.
package browser
