package sim

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"
)

// CardEffect is how the seats that had a card fared. Held and Played are how much
// likelier such a seat was to win, as a difference in win rate. Their intervals
// hold for all the cards at once, and run from -1 to 1 where nothing can be told.
type CardEffect struct {
	Face   string   `json:"face"`
	Name   string   `json:"-"` // what people call it, if the card has that field
	Held   Estimate `json:"held"`
	Played Estimate `json:"played"`
	// Stuck is the share of the hands that held it in which it was left at the end.
	Stuck Estimate `json:"stuck"`
	// How many hands held it, and how many played it. A hand is one seat's round.
	HeldIn   int64 `json:"held_in"`
	PlayedIn int64 `json:"played_in"`
}

// unknownEffect is the effect of a card that has no hands to compare.
var unknownEffect = Estimate{0, -1, 1}

// The hands of one game depend on each other, so chance must be judged by whole
// games. To keep memory fixed, the games are dealt in turn into this many groups,
// and an interval comes from how much the groups differ.
const groups = 50

// cardTally counts the hands of one side's finished games. All workers share it.
type cardTally struct {
	faces int

	mu           sync.Mutex
	games        [groups]int64
	held, played likeHands
	stuck        [][groups]stuckCount // by face
}

// likeHands keeps apart the hands that must not be compared. A seat may see more cards
// just because it wins, or lasts longer, and then every card would seem strong. So
// a hand is only compared with those that had as many cards, at the same seat.
type likeHands map[likeness]*handCounts

type likeness struct{ team, cards int }

// handCounts counts like hands, by group.
type handCounts struct {
	all  [groups]winCount
	with [][groups]winCount // by face
}

// winCount is some hands, and their games' wins out of fullShare.
type winCount struct{ hands, wins int64 }

type stuckCount struct{ held, left int64 }

func newCardTally(faces int) *cardTally {
	return &cardTally{faces: faces, held: likeHands{}, played: likeHands{}, stuck: make([][groups]stuckCount, faces)}
}

// add counts the hands of one game, which had this index in its run.
func (t *cardTally) add(index int64, hands []hand) {
	t.mu.Lock()
	defer t.mu.Unlock()
	group := int(index % groups)
	t.games[group]++
	for _, h := range hands {
		t.countsFor(t.held, likeness{h.team, h.held.cards}).add(group, h.held.faces, h.wins)
		t.countsFor(t.played, likeness{h.team, h.played.cards}).add(group, h.played.faces, h.wins)
		for _, face := range h.held.faces {
			t.stuck[face][group].held++
		}
		for _, face := range h.left.faces {
			t.stuck[face][group].left++
		}
	}
}

func (t *cardTally) countsFor(like likeHands, key likeness) *handCounts {
	if like[key] == nil {
		like[key] = &handCounts{with: make([][groups]winCount, t.faces)}
	}
	return like[key]
}

func (c *handCounts) add(group int, faces []int, wins int64) {
	c.all[group].hands++
	c.all[group].wins += wins
	for _, face := range faces {
		c.with[face][group].hands++
		c.with[face][group].wins += wins
	}
}

// inOrder lists the counts in a fixed order, so that sums of fractions round alike in every run.
func (like likeHands) inOrder() (counts []*handCounts) {
	byKey := func(a, b likeness) int { return cmp.Or(cmp.Compare(a.team, b.team), cmp.Compare(a.cards, b.cards)) }
	for _, key := range slices.SortedFunc(maps.Keys(like), byKey) {
		counts = append(counts, like[key])
	}
	return counts
}

// effects ranks the cards, the strongest first.
func (t *cardTally) effects(faces []string) []CardEffect {
	t.mu.Lock()
	defer t.mu.Unlock()
	var games, usedGroups int64
	for _, n := range t.games {
		games, usedGroups = games+n, usedGroups+min(n, 1)
	}
	held, played := t.held.inOrder(), t.played.inOrder()
	contrasts, tests := make([][2]contrast, len(faces)), 0
	for face := range faces {
		contrasts[face] = [2]contrast{contrastOf(held, face), contrastOf(played, face)}
		for _, c := range contrasts[face] {
			if c.weight > 0 {
				tests++
			}
		}
	}
	// Bonferroni's correction: the chance of a miss is shared out among all the intervals.
	quantile := student(usedGroups).Quantile(1 - chance/2/float64(max(tests, 1)))
	effects := make([]CardEffect, len(faces))
	for face, c := range contrasts {
		effects[face] = CardEffect{
			Face: faces[face], Held: c[0].estimate(usedGroups, quantile), Played: c[1].estimate(usedGroups, quantile),
			Stuck: stuckShare(&t.stuck[face], games, usedGroups), HeldIn: c[0].hands, PlayedIn: c[1].hands,
		}
	}
	slices.SortStableFunc(effects, func(a, b CardEffect) int {
		return cmp.Or(cmp.Compare(rank(b.Held), rank(a.Held)), cmp.Compare(rank(b.Played), rank(a.Played)))
	})
	return effects
}

// rank puts the effects that cannot be told last.
func rank(e Estimate) float64 {
	if e == unknownEffect {
		return math.Inf(-1)
	}
	return e.Mean
}

// contrast sets the hands with a card against like hands without it, as Mantel
// and Haenszel do. The difference in win rate is gain divided by weight.
type contrast struct {
	hands        int64 // with the card
	gain, weight float64
	byGroup      [groups]struct{ gain, weight float64 }
	// noise is the variance that gain would have if the card did nothing, and all hands were independent.
	noise float64
}

func contrastOf(kinds []*handCounts, face int) (c contrast) {
	for _, counts := range kinds {
		all, with := total(&counts.all), total(&counts.with[face])
		c.hands += with.hands
		if with.hands == 0 || with.hands == all.hands {
			continue
		}
		n := float64(all.hands)
		hasCard, winRate := float64(with.hands)/n, all.won()/n
		for group := range groups {
			all, with := counts.all[group], counts.with[face][group]
			withCard, without := float64(with.hands), float64(all.hands-with.hands)
			gain := (1-hasCard)*(with.won()-winRate*withCard) - hasCard*(all.won()-with.won()-winRate*without)
			weight := (1-hasCard)*(1-hasCard)*withCard + hasCard*hasCard*without
			c.gain, c.weight = c.gain+gain, c.weight+weight
			c.byGroup[group].gain += gain
			c.byGroup[group].weight += weight
		}
		c.noise += hasCard * (1 - hasCard) * winRate * (1 - winRate) * n * n / (n - 1)
	}
	return c
}

func total(counts *[groups]winCount) (sum winCount) {
	for _, c := range counts {
		sum.hands, sum.wins = sum.hands+c.hands, sum.wins+c.wins
	}
	return sum
}

func (c winCount) won() float64 { return float64(c.wins) / fullShare }

func (c contrast) estimate(usedGroups int64, quantile float64) Estimate {
	if c.weight == 0 || usedGroups < 2 {
		return unknownEffect
	}
	mean, variance := max(-1, min(c.gain/c.weight, 1)), 0.0
	for _, group := range c.byGroup {
		stray := group.gain - mean*group.weight
		variance += stray * stray * float64(usedGroups) / float64(usedGroups-1)
	}
	// A few hands may agree by luck. So the variance is never taken as less than that of
	// a card that does nothing, and gets the allowance that Wilson's interval has.
	variance = max(variance, c.noise) + quantile*quantile/4
	return around(mean, quantile*math.Sqrt(variance)/c.weight).within(-1, 1)
}

// stuckShare estimates how often a card was left in a hand. Hands that go together
// count as fewer, by the method of Korn and Graubard.
func stuckShare(counts *[groups]stuckCount, games, usedGroups int64) Estimate {
	var held, left, variance float64
	for _, c := range counts {
		held, left = held+float64(c.held), left+float64(c.left)
	}
	if held == 0 {
		return Estimate{0, 0, 1}
	}
	share := left / held
	if usedGroups < 2 {
		return Estimate{share, 0, 1}
	}
	for _, c := range counts {
		stray := (float64(c.left) - share*float64(c.held)) / held
		variance += stray * stray * float64(usedGroups) / float64(usedGroups-1)
	}
	independent := min(held, float64(games))
	if variance > 0 {
		doubt := distuv.UnitNormal.Quantile(1-chance/2) / student(usedGroups).Quantile(1-chance/2)
		independent = min(held, max(1, share*(1-share)/variance*doubt*doubt))
	}
	e := rate(share*independent, independent)
	e.Mean = share
	return e.within(0, 1)
}
