package manual

import (
	"path"
	"slices"
	"strings"

	"houserules/core/text/pages"
)

// A topic is the name by which a page is asked for.
type topic struct {
	name  string
	path  string // from the top of the repository
	about string // "" for a page for maintainers
}

// gamesFolder has a page for each game. Its topic is the name of its file.
const gamesFolder = "rulesets/games"

// longestName is the most words that a topic's name is typed as.
const longestName = 4

// namedTopics are the other pages, in the order in which they are listed. The
// file manual.go in each top folder of the repository embeds them.
var namedTopics = []topic{
	{"sentences", "scripting/sentences.md", "Saying a rule in plain words"},
	{"tutorial", "scripting/tutorial.md", "From a first rule to a game of your own"},
	{"workshop", "scripting/workshop.md", "From a spreadsheet of cards to a balanced, printed game"},
	{"prompt", "repl/README.md", "What you can type at the table"},
	{"together", "repl/together.md", "Playing with friends, each at their own screen"},
	{"command", "cmd/houserules/README.md", "The command line: flags, config, saved games and JSON"},
	{"games", "rulesets/README.md", "The games that come with the program, and the Lua that they share"},
	{"house-rules", "rulesets/house/README.md", "House rules for any game, such as a creator, Mao and Nomic"},
	{"cookbook", "scripting/cookbook.md", "Common rules, ready to copy"},
	{"lua", "scripting/README.md", "All that a script can say"},
	{"sheets", "scripting/sheets.md", "Taking a game's cards from a spreadsheet"},
	{"phrases", "scripting/phrases.md", "Giving your own game words for rules"},
	{"scenarios", "repl/scenario/README.md", "Writing tests of rules"},
	{"playtesting", "core/sim/README.md", "Having bots play many games, and reading the figures"},
	{"printing", "cmd/houserules/printing.md", "A rulebook and cards for a real table"},
	{"saves", "core/journal/README.md", "The format of a saved game"},
	{"protocol", "repl/internal/wire/README.md", "How a program talks to a room, for writing a bot or a screen"},
	{"architecture", "core/README.md", ""},
	{"releases", "cmd/houserules/internal/release/README.md", ""},
}

// onlyNamed are the topics that get no row in the list, which must fit one screen.
var onlyNamed = []string{"sheets", "phrases", "printing", "saves", "protocol", "architecture", "releases"}

// allTopics returns the topics whose pages this program has, with the games last.
func allTopics() []topic {
	paths := pages.Paths()
	topics := slices.DeleteFunc(slices.Clone(namedTopics), func(t topic) bool { return !slices.Contains(paths, t.path) })
	for _, file := range paths {
		if path.Dir(file) == gamesFolder {
			topics = append(topics, topic{name: strings.TrimSuffix(path.Base(file), ".md"), path: file})
		}
	}
	return topics
}

// Topics returns the name of every page, for completion.
func Topics() (names []string) {
	for _, t := range allTopics() {
		names = append(names, t.name)
	}
	return names
}

// cutTopic finds the topic that words start with, and returns the words after
// it. A name may be typed as several words, as in "go fish".
func cutTopic(words []string) (found topic, rest []string, ok bool) {
	topics := allTopics()
	for n := min(len(words), longestName); n > 0; n-- {
		typed := strings.ReplaceAll(strings.Join(words[:n], ""), "-", "")
		for _, t := range topics {
			if strings.EqualFold(typed, strings.ReplaceAll(t.name, "-", "")) {
				return t, words[n:], true
			}
		}
	}
	return topic{}, words, false
}

// topicAt finds the topic of the page at a path.
func topicAt(file string) (topic, bool) {
	for _, t := range allTopics() {
		if t.path == file {
			return t, true
		}
	}
	return topic{}, false
}
