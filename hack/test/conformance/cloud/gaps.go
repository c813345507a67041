package cloud

import (
	"net/http"
	"net/url"
	"strings"
)

// bridgeGaps rewrites the calls that moto would answer otherwise than AWS. It returns the body.
func bridgeGaps(r *http.Request, body []byte) []byte {
	// AWS always answers with MaxItems, which tells the function that the list is whole. moto does so only if asked.
	if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/hostedzone") && r.URL.RawQuery == "" {
		r.URL.RawQuery = "maxitems=100"
	}
	// On AWS an on-demand trigger stays CREATED when it is started. moto would activate it, so it only gets a read.
	if r.Header.Get("X-Amz-Target") == "AWSGlue.StartTrigger" {
		r.Header.Set("X-Amz-Target", "AWSGlue.GetTrigger")
	}
	// moto lacks UpdateSecurityHubConfiguration, which follows every creation of a hub. That too only gets a read.
	if r.Method == http.MethodPatch && r.URL.Path == "/accounts" {
		r.Method = http.MethodGet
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
