// Package setup reads how people want a table set up: its seats, rules and deal.
package setup

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"houserules/core"
	"houserules/core/journal"
	"houserules/core/table"
	"houserules/core/text"
)

// The files that --creator adds, and the word that asks for a bot.
const (
	creatorFile    = "creator"
	botCreatorFile = "creator-bot"
	botWord        = "bot"

	defaultName = "Player"
	maxDeckFile = 64 << 10
)

// IsForCreator reports whether a house rule is one that --creator adds.
func IsForCreator(name string) bool { return name == creatorFile || name == botCreatorFile }

// MaxName is the length of the longest name, in letters.
const MaxName = 30

// BotCreator is the name of a creator who is a bot.
const BotCreator = "the creator"

// Flags say how to set a table up. The command line and `new` share them.
type Flags struct {
	With, Set     []string
	Seed          *uint64 // nil picks one at random
	Players       *int
	Seats         string
	Creator, Deck string
}

// Register declares the flags that any table takes.
func (f *Flags) Register(flags *pflag.FlagSet) {
	flags.StringArrayVar(&f.With, "with", nil, "add a house `RULE`, by name or file, or in plain words (repeatable)")
	flags.StringArrayVar(&f.Set, "set", nil, "change a setting, as `NAME=VALUE` (repeatable)")
	flags.Var(optional[uint64]{&f.Seed, "uint64"}, "seed", "deal from the seed `S`, to get the same cards again")
	flags.Var(optional[int]{&f.Players, "int"}, "players", "`N` seats; in play, you and N-1 bots")
	flags.StringVar(&f.Seats, "seats", "", "who sits where, as `NAMES` such as Ann,Bob,bot,bot:random")
}

// RegisterPlay declares the flags of a table that people play at.
func (f *Flags) RegisterPlay(flags *pflag.FlagSet) {
	f.Register(flags)
	flags.StringVar(&f.Creator, "creator", "", "the one who may change the rules, in secret: a `NAME`, or bot")
	flags.StringVar(&f.Deck, "deck", "", "a `FILE` of faces in the order drawn; the rest follow shuffled")
}

// optional is a whole-number flag that knows whether it was given.
type optional[T int | uint64] struct {
	value **T
	kind  string
}

func (o optional[T]) Type() string { return o.kind }

func (o optional[T]) String() string {
	if *o.value == nil {
		return ""
	}
	return strconv.FormatUint(uint64(**o.value), 10)
}

func (o optional[T]) Set(word string) error {
	n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 64)
	if value := T(n); err == nil && value >= 0 {
		*o.value = &value
		return nil
	}
	return core.Mistake("it takes a whole number (names go in --seats)")
}

// Recipe gives the table that the flags ask for, starting from base.
func (f *Flags) Recipe(base table.Recipe) (table.Recipe, error) {
	r := base
	r.With, r.Set = slices.Concat(r.With, f.With), slices.Concat(r.Set, f.Set)
	r.Seed, r.SeedChosen = randomSeed(), f.Seed != nil
	if f.Seed != nil {
		r.Seed = *f.Seed
	}
	r.Fill = func(game core.Game) []journal.Seat { return youAndBots(game.UsualSeats) }
	var err error
	switch {
	case isSeatCount(f.Seats):
		return r, core.Mistakef("--seats takes names, such as Ann,Bob,bot. For a number of seats, type: --players %s", f.Seats)
	case f.Seats != "":
		if r.Seats, err = readSeats(f.Seats); err != nil {
			return r, err
		}
		if f.Players != nil && *f.Players != len(r.Seats) {
			return r, core.Mistakef("--seats names %s, but --players says %d. Give just one of them.", text.Count(len(r.Seats), "seat"), *f.Players)
		}
	case f.Players != nil && (*f.Players < 1 || *f.Players > core.MaxSeats):
		return r, core.Mistakef("--players takes a number from 1 to %d that suits the game, not %d.", core.MaxSeats, *f.Players)
	case f.Players != nil:
		r.Seats = youAndBots(*f.Players)
	}
	if err := f.nameCreator(&r); err != nil {
		return r, err
	}
	if f.Deck != "" {
		faces, err := text.ReadFile(text.ExpandHome(f.Deck), maxDeckFile)
		if err != nil {
			return r, core.Mistake(err.Error())
		}
		r.Deck = strings.Fields(strings.NewReplacer(",", " ", ";", " ", `"`, " ").Replace(faces))
		if len(r.Deck) == 0 {
			return r, core.Mistakef("%s names no cards. A deck file lists faces, in the order drawn.", f.Deck)
		}
	}
	return r, nil
}

// isSeatCount reports whether --seats was given a number of players in place of their names.
func isSeatCount(seats string) bool {
	n, err := strconv.Atoi(seats)
	return err == nil && n > 1 && n <= core.MaxSeats
}

// randomSeed has all 64 bits, because a player could search for a shorter seed
// that deals their own hand, and so learn the others.
func randomSeed() uint64 {
	var seed [8]byte
	rand.Read(seed[:])
	return binary.LittleEndian.Uint64(seed[:])
}

// nameCreator makes the person or bot that --creator names the creator.
func (f *Flags) nameCreator(r *table.Recipe) error {
	name := CleanName(f.Creator)
	switch {
	case f.Creator == "":
		return nil
	case text.Fold(name) == botWord:
		r.Host, r.HostBot, r.With = BotCreator, true, append(r.With, creatorFile, botCreatorFile)
		return nil
	}
	if err := checkName(name); err != nil {
		return err
	}
	for _, seat := range slices.Concat(r.Seats, youAndBots(1)) {
		if text.Fold(seat.Name) == text.Fold(name) {
			name = seat.Name
			if seat.Bot != "" {
				return core.Mistakef("%s is a bot's seat. For a bot as the creator, type: --creator bot", name)
			}
			break
		}
	}
	r.Host, r.HostBot, r.With = name, false, append(r.With, creatorFile)
	return nil
}

// youAndBots gives n seats: one for a person, and the rest for bots.
func youAndBots(n int) []journal.Seat {
	seats := []journal.Seat{{Name: defaultName}}
	for len(seats) < n {
		seats = append(seats, journal.Seat{Name: table.BotName(seats), Bot: table.AnyBot})
	}
	return seats
}

// CleanName gives a name on one line, with single spaces.
func CleanName(name string) string { return strings.Join(strings.Fields(text.Line(name)), " ") }

func checkName(name string) error {
	if name == "" || len([]rune(name)) > MaxName {
		return core.Mistakef("A name takes 1 to %d letters, as in: --seats Ann,Bob,bot", MaxName)
	}
	return nil
}

var botSeat = regexp.MustCompile(`(?i)^bot(?:\s*:\s*(.*))?$`)

func readSeats(list string) ([]journal.Seat, error) {
	var seats []journal.Seat
	for name := range strings.SplitSeq(list, ",") {
		seat := journal.Seat{Name: CleanName(name)}
		if match := botSeat.FindStringSubmatch(seat.Name); match != nil {
			seat = journal.Seat{Bot: cmp.Or(text.Fold(match[1]), table.AnyBot)}
		} else if err := checkName(seat.Name); err != nil {
			return nil, err
		} else if slices.ContainsFunc(seats, func(s journal.Seat) bool { return text.Fold(s.Name) == text.Fold(seat.Name) }) {
			return nil, core.Mistakef("Two seats are called %s. Give each its own name.", seat.Name)
		}
		seats = append(seats, seat)
		if len(seats) > core.MaxSeats {
			return nil, core.Mistakef("That is too many seats: the limit is %d.", core.MaxSeats)
		}
	}
	for i := range seats {
		if seats[i].Bot != "" {
			seats[i].Name = table.BotName(seats)
		}
	}
	return seats, nil
}

// quotedWord matches one word, which may hold spaces within quotes. Within single
// quotes, a single quote is written as a shell needs it.
var quotedWord = regexp.MustCompile(`(?:"[^"]*"|'(?:[^']|'\\'')*'|\S)+`)

// SplitWords splits a typed line as a shell would.
func SplitWords(line string) []string {
	words := quotedWord.FindAllString(line, -1)
	for i, word := range words {
		if word[0] != '\'' {
			words[i] = strings.ReplaceAll(word, `"`, "")
			continue
		}
		parts := strings.Split(word, `'\''`)
		parts[0] = strings.TrimLeft(parts[0], "'")
		parts[len(parts)-1] = strings.TrimRight(parts[len(parts)-1], "'")
		words[i] = strings.Join(parts, "'")
	}
	return words
}

func (f *Flags) flagSet(more ...func(*pflag.FlagSet)) *pflag.FlagSet {
	flags := pflag.NewFlagSet("new", pflag.ContinueOnError)
	flags.Usage = func() {}
	f.RegisterPlay(flags)
	for _, register := range more {
		register(flags)
	}
	return flags
}

// Parse reads a game's name, if there is one, and the flags of `play`. more
// declares any others.
func Parse(line string, more ...func(*pflag.FlagSet)) (game string, f Flags, err error) {
	flags := f.flagSet(more...)
	err = flags.Parse(SplitWords(line))
	if errors.Is(err, pflag.ErrHelp) {
		return "", f, core.Mistake("Name a game, with any flags.\n" + strings.Join(HelpWith(more...), "\n"))
	}
	if err != nil {
		return "", f, core.Mistakef("%s. For example: new GAME --players 3 --with RULE --set NAME=VALUE", text.Line(err.Error()))
	}
	return strings.Join(flags.Args(), " "), f, nil
}

// AsksForHelp reports whether a line has the flag that asks for help.
func AsksForHelp(line string) bool {
	return slices.ContainsFunc(SplitWords(line), func(word string) bool { return word == "--help" || word == "-h" })
}

// Help explains the flags that [Parse] reads.
func Help() []string { return HelpWith() }

// HelpWith explains those, and the flags that more declares.
func HelpWith(more ...func(*pflag.FlagSet)) []string {
	usages := new(Flags).flagSet(more...).FlagUsagesWrapped(79)
	return append([]string{"The flags are:"}, strings.Split(strings.TrimRight(usages, "\n"), "\n")...)
}
