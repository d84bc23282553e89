package scripting

import (
	"embed"

	"houserules/internal/pages"
)

//go:embed *.md
var manualFiles embed.FS

func init() { pages.Add("scripting", manualFiles) }
