package bot

import (
	"time"

	"github.com/VictoriaMetrics/metrics"

	"hanoi/bot/internal/gateway"
)

// measures are what /metrics shows. docs/hosting.md lists them.
type measures struct {
	set      *metrics.Set
	duration *metrics.PrometheusHistogram
	boardLag *metrics.PrometheusHistogram
}

func newMeasures(openGames func() int, shards func() gateway.Status) *measures {
	set := metrics.NewSet()
	gauge := func(name string, read func() int) {
		set.NewGauge(name, func() float64 { return float64(read()) })
	}
	gauge("hanoi_open_games", openGames)
	gauge("hanoi_shards", func() int { return shards().Running })
	gauge("hanoi_shards_connected", func() int { return shards().Connected })
	seconds := []float64{0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 2, 3, 10, 30}
	return &measures{
		set:      set,
		duration: set.NewPrometheusHistogramExt("hanoi_interaction_duration_seconds", seconds),
		boardLag: set.NewPrometheusHistogramExt("hanoi_board_lag_seconds", seconds),
	}
}

// countInteraction takes a command's name from its route, so that users cannot make up labels.
func (m *measures) countInteraction(command string, how outcome, took time.Duration) {
	m.set.GetOrCreateCounter(`hanoi_interactions_total{command="` + command + `",outcome="` + string(how) + `"}`).Inc()
	m.duration.Update(took.Seconds())
}
