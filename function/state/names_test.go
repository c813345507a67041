package state

import (
	"strings"
	"testing"
)

func TestOnlyCrossplanesSuffixesMakeANameGenerated(t *testing.T) {
	long := strings.Repeat("a", 70)
	for _, tc := range []struct {
		name, generateName string
		want               bool
	}{
		{"shop-3f9c1e0a7d42", "shop-", true},
		{"shop-x7k2p", "shop-", true},
		{long[:50] + "-3f9c1e0a7d42", long + "-", true},
		{long[:58] + "x7k2p", long + "-", true},
		{"shop-x7k2p", "", false},
		{"web", "shop-", false},
		{"shop-admin", "shop-", false},
		{"shop-api-x7k2p", "shop-", false},
		{"other-x7k2p", "shop-", false},
		{"sh-x7k2p", "shop-", false},
	} {
		if got := isGeneratedName(tc.name, tc.generateName); got != tc.want {
			t.Errorf("%q with generateName %q: got %v", tc.name, tc.generateName, got)
		}
	}
}
