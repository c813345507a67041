package aws

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestParseKeysReadsFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "[default]\naws_access_key_id = ID\naws_secret_access_key = se/cr+et#=\n"
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(clean) {
		utf16 = append(utf16, b, 0)
	}
	for _, file := range []string{
		clean,
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		string(utf16),
		"[other]\naws_access_key_id=X\naws_secret_access_key=Y\n\n  [ Default ]  \n\tAWS_ACCESS_KEY_ID=ID ; rotated\naws_secret_access_key = \"se/cr+et#=\"  ",
	} {
		got, err := ParseKeys([]byte(file))
		if want := (Keys{AccessKeyID: "ID", SecretAccessKey: "se/cr+et#="}); err != nil || got != want {
			t.Errorf("%q: got %#v, %v", file, got, err)
		}
	}
}

func TestParseKeysShowsNoSecret(t *testing.T) {
	for _, file := range []string{"hunter2", "[hunter2", "[prod]\naws_access_key_id=a\naws_secret_access_key=hunter2", ""} {
		if _, err := ParseKeys([]byte(file)); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", file, err)
		}
	}
	if printed := fmt.Appendf(nil, "%v", Keys{SecretAccessKey: "hunter2"}); bytes.Contains(printed, []byte("hunter2")) {
		t.Errorf("printed %s", printed)
	}
}
