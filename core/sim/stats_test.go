package sim

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"houserules/core"
)

func sumOf(values ...int64) (m moments) {
	for _, value := range values {
		m.add(value)
	}
	return m
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 5e-4) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestIntervalsAndTests(t *testing.T) {
	t.Parallel()
	mean := sumOf(1, 2, 3, 4, 5).mean(1, 0) // 3 ± 2.7764 × √(10 / 30)
	near(t, "the low end of a mean", mean.Low, 1.3970)
	near(t, "the high end of a mean", mean.High, 4.6030)
	near(t, "the p of a mean", sumOf(1, 2, 3, 4, 5, -1).pValue(), 0.04566)
	near(t, "the p of five differences with one sign", sumOf(1, 2, 3, 4, 5).pValue(), 2.0/32)
	near(t, "the p of five whole wins in many games", sumOf(append(make([]int64, 195), slices.Repeat([]int64{fullShare}, 5)...)...).pValue(), 2.0/32)
	near(t, "the p of five flips to one", sumOf(1, 1, 1, 1, 1, -1, 0, 0).pValue(), 2*7.0/64)

	near(t, "the low end of 0 in 10", rate(0, 10).Low, 0)
	near(t, "the high end of 0 in 10", rate(0, 10).High, 0.3085)
	near(t, "the low end of 50 in 100", rate(50, 100).Low, 0.3983)
	near(t, "the high end of 1 in a thousand million", 1e9*rate(1, 1e9).High, 5.5716)
	near(t, "the margin of a half in the most games", 1e6*(rate(MaxGames/2, MaxGames).High-0.5), 0.98)
	near(t, "t for the most games", student(MaxGames).Quantile(0.975), 1.96)
}

func TestHugeScoresLoseNoPrecision(t *testing.T) {
	t.Parallel()
	var m moments
	var small []float64
	for i := range int64(1000) {
		m.add(core.MaxSeats*core.MaxNumber - i%7)
		small = append(small, float64(i%7))
	}
	near(t, "the standard error", m.standardError(), stat.StdErr(stat.StdDev(small, nil), 1000))
}

func TestAHistogramDoesNotDependOnOrder(t *testing.T) {
	t.Parallel()
	scores := []int64{3, -1, 40, 1999, 2000, -123_456, 77, core.MaxNumber}
	var forwards, evens, odds histogram
	for i, score := range scores {
		forwards.add(score, 1)
		[]*histogram{&evens, &odds}[i%2].add(score, 1)
	}
	evens.merge(&odds)
	bins := forwards.bins()
	if !reflect.DeepEqual(bins, evens.bins()) || len(bins) > maxBins {
		t.Fatalf("in order: %v\nmerged: %v", bins, evens.bins())
	}
	for _, bin := range bins {
		for _, score := range scores {
			if score >= bin.Low && score <= bin.High {
				bin.Count--
			}
		}
		if bin.Count != 0 {
			t.Errorf("the bin %d to %d is off by %d", bin.Low, bin.High, bin.Count)
		}
	}
}

func TestBinsHaveRoundEdges(t *testing.T) {
	t.Parallel()
	var h histogram
	h.add(-3, 2)
	h.add(41, 1)
	bins := h.bins()
	if first, last := bins[0], bins[len(bins)-1]; first != (Bin{-5, -1, 2}) || last != (Bin{40, 44, 1}) {
		t.Errorf("the bins are %v", bins)
	}
}

func TestNumbersAreShownBriefly(t *testing.T) {
	t.Parallel()
	for value, want := range map[float64]string{0: "0", 0.004321: "0.0043", -0.25: "-0.25", 0.0996: "0.10", 0.999: "1.0", 12.34: "12.3", 999.96: "1,000", -1234567.8: "-1,234,568"} {
		if got := decimal(value); got != want {
			t.Errorf("%v is shown as %s, want %s", value, got, want)
		}
	}
}
