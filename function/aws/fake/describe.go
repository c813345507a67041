package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

func readKMS(r *http.Request, at place) (question, bool) {
	var in struct{ KeyID string }
	err := json.NewDecoder(r.Body).Decode(&in)
	q := describe(in.KeyID, at, func(key Resource) string {
		return fmt.Sprintf(`{"KeyMetadata":{"Arn":%q,"KeyId":%q,"KeyState":%q}}`, key.ARN, key.id(), cmp.Or(key.State, "Enabled"))
	})
	q.action, q.notFound = "DescribeKey", "NotFoundException"
	return q, err == nil && r.Header.Get("X-Amz-Target") == "TrentService.DescribeKey"
}

func readSecretsManager(r *http.Request, at place) (question, bool) {
	var in struct{ SecretID string }
	err := json.NewDecoder(r.Body).Decode(&in)
	q := describe(in.SecretID, at, func(secret Resource) string {
		if secret.State == PendingDeletion {
			return fmt.Sprintf(`{"ARN":%q,"DeletedDate":%d}`, secret.ARN, time.Now().Unix())
		}
		return fmt.Sprintf(`{"ARN":%q}`, secret.ARN)
	})
	q.action, q.notFound = "DescribeSecret", "ResourceNotFoundException"
	return q, err == nil && r.Header.Get("X-Amz-Target") == "secretsmanager.DescribeSecret"
}

// describe asks for one resource, by its ARN or its id.
func describe(id string, at place, write func(Resource) string) question {
	return question{
		ids:     []string{id},
		matches: func(r Resource) bool { return (r.ARN == id || r.id() == id) && r.Region == at.region && !r.isDeleted() },
		write: func(found []Resource, _ string) string {
			if len(found) == 0 {
				return ""
			}
			return write(found[0])
		},
	}
}

func readSTS(r *http.Request, at place) (question, bool) {
	const action = "GetCallerIdentity"
	body := element(action+"Response", element(action+"Result", element("Account", at.account)))
	return question{action: action, write: func([]Resource, string) string { return body }}, r.FormValue("Action") == action
}
