// Package discordtest is a loopback stand-in for Discord's gateway and REST API.
// It keeps messages as Discord would, and reports every request that breaks
// Discord's rules. If DISCORD_OPENAPI names Discord's OpenAPI file, it checks
// every body against that too.
package discordtest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"time"
)

// The application that the stand-in knows.
const (
	Token = "c3RhbmQtaW4.bot-token.s3cr3t"
	AppID = "1000"
)

const patience = 30 * time.Second

// A Reporter hears of broken rules and of waits that ran out. A test is one.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Settings say how the stand-in behaves.
type Settings struct {
	Heartbeat      time.Duration
	Deaf           bool // to heartbeats
	UserInstall    bool
	Endpoint       string // the application's interactions endpoint
	IdentifiesLeft int
	Delay          time.Duration     // of each REST call
	Fault          func(Call) *Fault // may refuse a REST call
	Script         func(*Conn) bool  // may take over a gateway connection
}

// A Server is one application's view of Discord.
type Server struct {
	URL    string // for DISCORD_API_URL
	report Reporter
	http   *httptest.Server

	mu           sync.Mutex
	settings     Settings
	history      History
	conns        map[*Conn]bool
	session      *session
	serial       int64
	commands     map[string][]Command // by server, and under "" the global ones
	interactions map[string]*Interaction
	messages     map[string]*Message
	files        map[string][]byte
}

// History is what the bot has done.
type History struct {
	Identifies  []Identify
	Resumes     int
	Connections int
	Calls       int   // to REST routes
	Closes      []int // the codes that the bot closed with
	Ready       bool  // a session is open now
}

// New starts a stand-in.
func New(report Reporter) *Server {
	s := &Server{
		report: report, settings: Settings{Heartbeat: 45 * time.Second, IdentifiesLeft: 1000}, conns: map[*Conn]bool{},
		commands: map[string][]Command{}, interactions: map[string]*Interaction{}, messages: map[string]*Message{}, files: map[string][]byte{},
	}
	mux := http.NewServeMux()
	s.routeREST(mux)
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	mux.HandleFunc("GET /resume/{$}", s.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		report.Errorf("a call to a route that the bot has no business with: %s %s", r.Method, r.URL)
		http.NotFound(w, r)
	})
	s.http = httptest.NewServer(mux)
	s.URL = s.http.URL + "/api"
	return s
}

// Close stops the stand-in.
func (s *Server) Close() {
	s.mu.Lock()
	for c := range s.conns {
		c.Cut()
	}
	s.mu.Unlock()
	s.http.CloseClientConnections()
	s.http.Close()
}

// Set changes the settings.
func (s *Server) Set(change func(*Settings)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.settings)
}

// History returns what the bot has done so far.
func (s *Server) History() History {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := s.history
	h.Identifies, h.Closes = slices.Clone(h.Identifies), slices.Clone(h.Closes)
	h.Ready = s.session != nil && s.session.conn != nil
	return h
}

// Commands returns what is registered in a server, or globally for "".
func (s *Server) Commands(guild string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands[guild]
}

// Await returns when done does, and gives up after half a minute.
func (s *Server) Await(what string, done func() bool) {
	s.report.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.report.Fatalf("gave up waiting for %s", what)
		}
	}
}

// AwaitSession returns when the bot has opened a session this many times, by identify or resume, and it is open.
func (s *Server) AwaitSession(n int) {
	s.report.Helper()
	s.Await("a session", func() bool {
		h := s.History()
		return h.Ready && len(h.Identifies)+h.Resumes >= n
	})
}

// newID returns a snowflake of the given time. The caller holds s.mu.
func (s *Server) newID(at time.Time) string {
	const discordEpoch = 1420070400000
	s.serial++
	return strconv.FormatInt((at.UnixMilli()-discordEpoch)<<22|s.serial&(1<<22-1), 10)
}
