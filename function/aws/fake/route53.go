package fake

import (
	"html"
	"net/http"
	"strconv"
	"strings"
)

const zonesOnAPage = 100

func readRoute53(r *http.Request, _ place) (question, bool) {
	return question{
		action:   "ListHostedZones",
		token:    r.FormValue("marker"),
		pageSize: zonesOnAPage,
		matches:  func(r Resource) bool { return r.is("route53", "hostedzone") && !r.isDeleted() },
		write:    writeZones,
	}, r.Method == http.MethodGet && r.URL.Path == "/2013-04-01/hostedzone"
}

func writeZones(found []Resource, next string) string {
	var zones strings.Builder
	for _, r := range found {
		zones.WriteString(element("HostedZone", element("Id", "/hostedzone/"+html.EscapeString(r.id()))))
	}
	return element("ListHostedZonesResponse", element("HostedZones", zones.String())+
		element("IsTruncated", strconv.FormatBool(next != ""))+
		optional("NextMarker", next)+
		element("MaxItems", strconv.Itoa(zonesOnAPage)))
}
