package core

import (
	"embed"

	"houserules/internal/pages"
)

//go:embed *.md */*.md
var manualFiles embed.FS

func init() { pages.Add("core", manualFiles) }
