package function

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	decisions   map[outcome]prometheus.Counter
	recoverable *prometheus.CounterVec
}

// newMetrics starts every series at zero, so that an alert sees its first increase.
func newMetrics(registerer prometheus.Registerer) metrics {
	decisions := promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_decisions_total",
		Help: "Decisions, one for each AWS resource in each reconcile, by outcome.",
	}, []string{"outcome"})
	m := metrics{
		decisions: map[outcome]prometheus.Counter{},
		recoverable: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_recoverable_checks_total",
			Help: "Reconciles, by the reason of the Recoverable condition. Only the reason Recoverable means true.",
		}, []string{"reason"}),
	}
	for _, o := range []outcome{outcomeKnown, outcomeImported, outcomeNew, outcomeRefused, outcomeSkipped, outcomeWaiting} {
		m.decisions[o] = decisions.WithLabelValues(string(o))
	}
	for _, reason := range reasons {
		m.recoverable.WithLabelValues(reason)
	}
	return m
}

// countDecisions counts as waiting what a sibling's fatal result held back.
func (m metrics) countDecisions(decisions []decision, fatal bool) {
	for i := range decisions {
		o := decisions[i].outcome
		if fatal && (o == outcomeImported || o == outcomeNew) {
			o = outcomeWaiting
		}
		m.decisions[o].Inc()
	}
}
