package function

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
)

type metrics struct {
	decisions   map[match.Outcome]prometheus.Counter
	recoverable *prometheus.CounterVec
	checks      *prometheus.CounterVec
	holds       *prometheus.CounterVec
}

// newMetrics starts every series at zero, so that an alert sees its first increase.
func newMetrics(registerer prometheus.Registerer) metrics {
	decisions := promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_decisions_total",
		Help: "Decisions, one for each AWS resource in each reconcile, by outcome.",
	}, []string{"outcome"})
	m := metrics{
		decisions: map[match.Outcome]prometheus.Counter{},
		recoverable: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_recoverable_checks_total",
			Help: "Reconciles, by the reason of the Recoverable condition. Only the reason Recoverable means true.",
		}, []string{"reason"}),
		checks: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_checks_total",
			Help: "The account, holder and liveness checks, by result. Unknown means that one could not be made.",
		}, []string{"check", "result"}),
		holds: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_holds_total",
			Help: "Held MRs, one for each in each reconcile, by what they wait for. Only observing passes by itself.",
		}, []string{"cause"}),
	}
	for _, cause := range hold.Causes {
		m.holds.WithLabelValues(string(cause))
	}
	for _, c := range match.CheckResults {
		m.checks.WithLabelValues(c.Check, c.Result)
	}
	for _, o := range match.Outcomes {
		m.decisions[o] = decisions.WithLabelValues(string(o))
	}
	for _, reason := range problem.Reasons {
		m.recoverable.WithLabelValues(string(reason))
	}
	return m
}

// count takes as waiting what a sibling's fatal result held back.
func (m metrics) count(resolved match.Result, fatal bool) {
	for c, n := range resolved.Checked {
		m.checks.WithLabelValues(c.Check, c.Result).Add(float64(n))
	}
	for i := range resolved.Decisions {
		o := resolved.Decisions[i].Outcome
		switch {
		case o == match.Undecided:
			o = match.Refused
		case fatal && (o == match.Imported || o == match.New):
			o = match.Waiting
		}
		m.decisions[o].Inc()
	}
}
