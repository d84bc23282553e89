package rulesets

import (
	"embed"

	"houserules/core/text/pages"
)

//go:embed *.md */*.md
var manualFiles embed.FS

func init() { pages.Add("rulesets", manualFiles) }
