package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// directive is one %-conversion of string.format, with the meaning that C gives it.
type directive struct {
	flags     string
	width     int
	precision int // -1 if none is given
	verb      byte
}

func stringFormat(ls *lua.LState) int {
	format, arg := stringArg(ls, 1), 1
	b := builder{thread: threadOf(ls)}
	for {
		literal, rest, found := strings.Cut(format, "%")
		b.add(literal)
		if !found {
			return b.push()
		}
		if strings.HasPrefix(rest, "%") {
			b.add("%")
			format = rest[1:]
			continue
		}
		var d directive
		d, format = parseDirective(ls, rest)
		arg++
		b.thread.step(2 * numberSteps)
		b.add(d.format(ls, arg))
	}
}

func parseDirective(ls *lua.LState, s string) (d directive, rest string) {
	const maxFlags, maxDigits = 5, 2
	digits := func() int {
		n := span(s, isDigit)
		if n > maxDigits {
			Fail(ls, "a width or precision in string.format is too large (the limit is 99)")
		}
		value, _ := strconv.Atoi(s[:n]) // no digits mean 0
		s = s[n:]
		return value
	}
	n := min(len(s)-len(strings.TrimLeft(s, "-+ #0")), maxFlags)
	d.flags, s = s[:n], s[n:]
	d.width, d.precision = digits(), -1
	if strings.HasPrefix(s, ".") {
		s = s[1:]
		d.precision = digits()
	}
	if s == "" || strings.IndexByte("cdiouxXeEfgGqs", s[0]) < 0 {
		Fail(ls, "string.format does not know %q; write %%%% for a percent sign", "%"+s[:min(len(s), 1)])
	}
	d.verb = s[0]
	return d, s[1:]
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (d directive) format(ls *lua.LState, arg int) string {
	anyArg(ls, arg)
	switch d.verb {
	case 'q':
		return `"` + quoter.Replace(stringArg(ls, arg)) + `"`
	case 's':
		s := stringArg(ls, arg)
		if d.precision >= 0 {
			s = s[:min(len(s), d.precision)]
		}
		return d.pad("", s, false)
	case 'c':
		return d.pad("", string([]byte{byte(intArg(ls, arg))}), false)
	case 'e', 'E', 'f', 'g', 'G':
		x := numberArg(ls, arg)
		threadOf(ls).step(max(d.precision, 0) * 2)
		if isExtreme(x) {
			threadOf(ls).step(extremeSteps)
		}
		return d.float(x)
	}
	return d.integer(numberArg(ls, arg))
}

// pad brings prefix and body up to the width. Zeros, where allowed, go between the two.
func (d directive) pad(prefix, body string, zerosAllowed bool) string {
	missing := max(d.width-len(prefix)-len(body), 0)
	switch {
	case d.has("-"):
		return prefix + body + strings.Repeat(" ", missing)
	case d.has("0") && zerosAllowed:
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) integer(x float64) string {
	n := int64(math.MinInt64) // what C gives, on most machines, for a number that does not fit
	if math.Abs(x) < 1<<63 {
		n = int64(x)
	}
	var prefix, digits string
	switch d.verb {
	case 'd', 'i':
		prefix, digits = d.sign(n < 0), strings.TrimPrefix(strconv.FormatInt(n, 10), "-")
	case 'u':
		digits = strconv.FormatUint(uint64(n), 10)
	case 'o':
		digits = strconv.FormatUint(uint64(n), 8)
	default:
		digits = d.inCase(strconv.FormatUint(uint64(n), 16))
		if d.has("#") && n != 0 {
			prefix = d.inCase("0x")
		}
	}
	if d.precision == 0 && n == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if d.verb == 'o' && d.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) float(x float64) string {
	sign := d.sign(math.Signbit(x) && !math.IsNaN(x))
	x = math.Abs(x)
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return d.pad(sign, d.inCase(formatNumber(x)), false)
	}
	precision := d.precision
	if precision < 0 {
		precision = 6
	}
	if d.has("#") {
		return d.pad(sign, fmt.Sprintf("%#.*"+string(d.verb), precision, x), true)
	}
	return d.pad(sign, strconv.FormatFloat(x, d.verb, precision, 64), true)
}

// inCase gives s the letter case of the verb.
func (d directive) inCase(s string) string {
	if d.verb < 'a' {
		return strings.ToUpper(s)
	}
	return s
}
