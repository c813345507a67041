package fake

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
	"github.com/aws/smithy-go"

	"function-aws-importer/function/aws"
)

const (
	getResourcesTarget = "ResourceGroupsTaggingAPI_20170126.GetResources"
	jsonContentType    = "application/x-amz-json-1.1"
	garbledBody        = "<html>Sign in to this network</html>"
	// A session's access key is this prefix and its account.
	sessionKeyPrefix = "SESSION"
)

var signatureScope = regexp.MustCompile(`Credential=([^/]+)/\d+/([^/]+)/([^/]+)/`)

// Environment returns the variables that send an AWS SDK to the fake at the URL, and nowhere else.
func Environment(url string) map[string]string {
	return map[string]string{
		"AWS_ENDPOINT_URL": url,
		"AWS_ENDPOINT_URL_RESOURCE_GROUPS_TAGGING_API": url,
		"AWS_ENDPOINT_URL_STS":                         url,
		"AWS_ENDPOINT_URL_EC2":                         url,
		"AWS_ENDPOINT_URL_ROUTE_53":                    url,
		"AWS_ENDPOINT_URL_KMS":                         url,
		"AWS_ENDPOINT_URL_SECRETS_MANAGER":             url,
		"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS":          "false",
		"AWS_USE_FIPS_ENDPOINT":                        "false",
		"AWS_USE_DUALSTACK_ENDPOINT":                   "false",
		"AWS_EC2_METADATA_DISABLED":                    "true",
		"AWS_ACCESS_KEY_ID":                            "dummy",
		"AWS_SECRET_ACCESS_KEY":                        "dummy",
		"AWS_SESSION_TOKEN":                            "",
		"AWS_PROFILE":                                  "",
		"AWS_DEFAULT_PROFILE":                          "",
		"AWS_CONFIG_FILE":                              "/dev/null",
		"AWS_SHARED_CREDENTIALS_FILE":                  "/dev/null",
		"AWS_REGION":                                   "eu-central-1",
	}
}

// ServeHTTP speaks GetResources in JSON 1.1, AssumeRole, and the calls that check accounts and liveness.
// The signature gives the account, region and service; it is not verified.
func (a *AWS) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	scope := signatureScope.FindStringSubmatch(r.Header.Get("Authorization"))
	if scope == nil {
		writeError(w, "MissingAuthenticationTokenException")
		return
	}
	account, isSession := strings.CutPrefix(scope[1], sessionKeyPrefix)
	if !isSession {
		account = a.accountOf(scope[1])
	}
	switch {
	case r.Header.Get("X-Amz-Target") == getResourcesTarget && r.Header.Get("Content-Type") == jsonContentType:
		a.serveGetResources(w, r, place{account, scope[2]})
	case r.FormValue("Action") == "AssumeRole":
		a.serveAssumeRole(w, r, account)
	default:
		a.serveService(w, r, scope[3], place{account, scope[2]})
	}
}

func (a *AWS) serveGetResources(w http.ResponseWriter, r *http.Request, at place) {
	var in api.GetResourcesInput
	if err := json.NewDecoder(r.Body).Decode(&in); err != nil {
		writeError(w, "SerializationException")
		return
	}
	page, err := a.getResources(r.Context(), at, &in)
	w.Header().Set("Content-Type", jsonContentType)
	switch apiErr, isAPIError := errors.AsType[smithy.APIError](err); {
	case isAPIError:
		writeError(w, apiErr.ErrorCode())
	case err != nil:
		_, _ = fmt.Fprint(w, garbledBody)
	case page.ResourceTagMappingList != nil:
		_ = json.NewEncoder(w).Encode(struct {
			PaginationToken        *string
			ResourceTagMappingList []types.ResourceTagMapping
		}{page.PaginationToken, page.ResourceTagMappingList})
	}
}

func statusOf(code string) int {
	if strings.HasPrefix(code, "Internal") {
		return http.StatusInternalServerError
	}
	return http.StatusBadRequest
}

func writeError(w http.ResponseWriter, code string) {
	w.WriteHeader(statusOf(code))
	_ = json.NewEncoder(w).Encode(map[string]string{"__type": code, "Message": apiError(code).Error()})
}

func (a *AWS) serveAssumeRole(w http.ResponseWriter, r *http.Request, from string) {
	account, err := a.assume(from, aws.Role{ARN: r.FormValue("RoleArn"), ExternalID: r.FormValue("ExternalId")})
	w.Header().Set("Content-Type", "text/xml")
	if err != nil {
		w.WriteHeader(http.StatusForbidden)
		_, _ = fmt.Fprint(w, "<ErrorResponse><Error><Type>Sender</Type><Code>AccessDenied</Code></Error></ErrorResponse>")
		return
	}
	lifetime, _ := time.ParseDuration(r.FormValue("DurationSeconds") + "s")
	_, _ = fmt.Fprintf(w, `<AssumeRoleResponse><AssumeRoleResult><Credentials>
<AccessKeyId>%s</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey><SessionToken>dummy</SessionToken><Expiration>%s</Expiration>
</Credentials></AssumeRoleResult></AssumeRoleResponse>`, sessionKeyPrefix+account, time.Now().Add(lifetime).UTC().Format(time.RFC3339))
}
