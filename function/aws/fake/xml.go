package fake

import (
	"fmt"
	"net/http"
)

// element takes content that is XML already.
func element(name, content string) string {
	if content == "" {
		return "<" + name + "/>"
	}
	return "<" + name + ">" + content + "</" + name + ">"
}

func optional(name, content string) string {
	if content == "" {
		return ""
	}
	return element(name, content)
}

func errorElement(code string) string {
	return element("Error", element("Code", code)+element("Message", apiError(code).Error()))
}

func writeXMLError(w http.ResponseWriter, code string) {
	w.WriteHeader(statusOf(code))
	_, _ = fmt.Fprint(w, element("ErrorResponse", errorElement(code)))
}
