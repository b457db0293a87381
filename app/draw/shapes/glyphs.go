package shapes

// Glyphs are the icons of buttons: filled outlines on a grid of 20.
var Glyphs = map[string]string{
	"start":    "M4 4h2.4v12H4zM16 4v12l-8.5-6z",
	"back":     "M13.5 4v12L5 10z",
	"forward":  "M6.5 4v12l8.5-6z",
	"end":      "M13.6 4H16v12h-2.4zM4 4v12l8.5-6z",
	"previous": "M7.5 5v10L1 10zM14 5l5 5-5 5-5-5z",
	"next":     "M12.5 5v10l6.5-5zM6 5l5 5-5 5-5-5z",
	"minus":    "M4 9h12v2H4z",
	"plus":     "M4 9h5V4h2v5h5v2h-5v5H9v-5H4z",
	"close":    "M5.5 4 10 8.5 14.5 4 16 5.5 11.5 10l4.5 4.5-1.5 1.5-4.5-4.5L5.5 16 4 14.5 8.5 10 4 5.5z",
	"tick":     "M3 10.5 4.5 9 8 12.5 15.5 5 17 6.5l-9 9z",
	"undo":     "M8 3v3.5h4a5.25 5.25 0 0 1 0 10.5H7v-2h5a3.25 3.25 0 0 0 0-6.5H8V12L2.5 7.5z",
	"redo":     "M12 3v3.5H8a5.25 5.25 0 0 0 0 10.5h5v-2H8a3.25 3.25 0 0 1 0-6.5h4V12l5.5-4.5z",
	"more":     "M2.5 10a1.7 1.7 0 1 0 0-.1zM8.3 10a1.7 1.7 0 1 0 0-.1zM14.1 10a1.7 1.7 0 1 0 0-.1z",
	"onward":   "M8 4l6 6-6 6-1.5-1.5L11 10 6.5 5.5z",
}
