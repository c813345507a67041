package hold

import (
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// exactFields are free text, which AWS keeps as it was written.
	exactFields = regexp.MustCompile(`(?i)value|userData|description`)
	decimal     = regexp.MustCompile(`^-?\d+\.?\d*$`)
	digits      = regexp.MustCompile(`\d+`)

	protocolNumbers = map[string]string{"all": "-1", "icmp": "1", "tcp": "6", "udp": "17", "icmpv6": "58"}
)

// isSameScalar reports whether AWS's spelling of a field's value means what the spec's does.
func isSameScalar(field, wanted, live string) bool {
	lowerField := strings.ToLower(field)
	switch {
	case wanted == live, isSameJSON(wanted, live):
		return true
	case strings.Contains(lowerField, "userdata"):
		return isSameUserData(wanted, live)
	case decimal.MatchString(wanted) && decimal.MatchString(live) && !strings.HasSuffix(lowerField, "version"):
		return withoutZeroDecimals(wanted) == withoutZeroDecimals(live)
	case exactFields.MatchString(field):
		return false
	}
	wanted, live = plainForm(wanted), plainForm(live)
	if strings.HasSuffix(lowerField, "protocol") {
		return numberOfProtocol(wanted) == numberOfProtocol(live)
	}
	return wanted == live || strings.TrimPrefix(wanted, "https://") == live || endsARN(wanted, live) || endsARN(live, wanted) ||
		field == "engineVersion" && isSameOrLater(live, wanted)
}

// withoutZeroDecimals stays with text, since an id may have more digits than a float holds.
func withoutZeroDecimals(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

func plainForm(text string) string {
	return strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), ".")
}

func numberOfProtocol(name string) string {
	if number, isKnown := protocolNumbers[name]; isKnown {
		return number
	}
	return name
}

func endsARN(arn, name string) bool {
	return name != "" && strings.HasPrefix(arn, "arn:") && (strings.HasSuffix(arn, "/"+name) || strings.HasSuffix(arn, ":"+name))
}

// isSameOrLater is for a database that AWS has upgraded by itself. The provider never takes it back.
func isSameOrLater(live, wanted string) bool {
	numbers := func(version string) (all []int) {
		for _, part := range digits.FindAllString(version, -1) {
			number, _ := strconv.Atoi(part)
			all = append(all, number)
		}
		return all
	}
	return len(numbers(wanted)) > 0 && slices.Compare(numbers(live), numbers(wanted)) >= 0
}

// isSameUserData knows that the provider may report the script decoded, or only its SHA-1.
func isSameUserData(wanted, live string) bool {
	forms := []string{wanted}
	if decoded, err := base64.StdEncoding.DecodeString(wanted); err == nil {
		forms = append(forms, string(decoded))
	}
	return slices.ContainsFunc(forms, func(form string) bool {
		return form == live || fmt.Sprintf("%x", sha1.Sum([]byte(form))) == live
	})
}
