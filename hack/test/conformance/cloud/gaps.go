package cloud

import (
	"net/http"
	"net/url"
	"strings"
)

// bridgeGaps rewrites the two calls of the liveness check that moto would answer otherwise than AWS. It returns the body.
func bridgeGaps(r *http.Request, body []byte) []byte {
	// AWS always answers with MaxItems, which tells the function that the list is whole. moto does so only if asked.
	if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/hostedzone") && r.URL.RawQuery == "" {
		r.URL.RawQuery = "maxitems=100"
	}
	// moto lacks this filter. Without it, it returns every endpoint.
	if form := formOf(body); form.Get("Action") == "DescribeVpcEndpoints" && form.Get("Filter.1.Name") == "vpc-endpoint-id" {
		return []byte(url.Values{"Action": form["Action"], "Version": form["Version"]}.Encode())
	}
	return body
}

// formOf has nothing of use for a body in JSON or XML.
func formOf(body []byte) url.Values {
	form, _ := url.ParseQuery(string(body))
	return form
}
