package aws

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/ini.v1"
)

// The parser's time grows with the square of the lines in one value.
const maxKeysLines = 5000

// Keys are static AWS credentials.
type Keys struct {
	AccessKeyID     string
	SecretAccessKey string
	SessionToken    string
}

// String keeps the keys out of anything that is printed.
func (Keys) String() string { return "(hidden)" }

// ParseKeys reads the default section of a credentials file, as the provider does.
func ParseKeys(file []byte) (Keys, error) {
	// The parser's errors quote the line, which may hold a secret.
	malformed := NewError(Denied, "is not an INI file",
		"Write [default], then aws_access_key_id = ... and aws_secret_access_key = ..., each on its own line")
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if err != nil {
		return Keys{}, malformed
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	if bytes.Count(text, []byte("\n")) > maxKeysLines {
		return Keys{}, NewError(Denied, fmt.Sprintf("has more than %d lines", maxKeysLines), "Keep only the section [default]")
	}
	parsed, err := ini.LoadSources(ini.LoadOptions{Insensitive: true, SpaceBeforeInlineComment: true}, text)
	if err != nil {
		return Keys{}, malformed
	}
	for _, section := range parsed.Sections() {
		value := func(key string) string { return strings.TrimSpace(section.Key(key).Value()) }
		keys := Keys{value("aws_access_key_id"), value("aws_secret_access_key"), value("aws_session_token")}
		if strings.EqualFold(strings.TrimSpace(section.Name()), "default") && keys.AccessKeyID != "" &&
			keys.SecretAccessKey != "" {
			return keys, nil
		}
	}
	return Keys{}, NewError(Denied, "needs aws_access_key_id and aws_secret_access_key in the section [default]", "")
}
