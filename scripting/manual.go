package scripting

import (
	"embed"

	"houserules/core/text/pages"
)

//go:embed *.md
var manualFiles embed.FS

func init() { pages.Add("scripting", manualFiles) }
