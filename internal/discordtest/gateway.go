package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// An Identify is one op 2.
type Identify struct {
	At      time.Time
	Intents int
	Shard   []int
}

type session struct {
	id     string
	conn   *Conn // nil while the bot is away
	seq    int
	recent []string // the last events, for a resume
}

// A Conn is one connection to the gateway.
type Conn struct {
	server *Server
	ws     *websocket.Conn
	mu     sync.Mutex
}

// Send writes one frame. A connection that has gone is not an error.
func (c *Conn) Send(frame string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.ws.WriteMessage(websocket.TextMessage, []byte(frame))
}

// Hello sends op 10.
func (c *Conn) Hello() {
	c.server.mu.Lock()
	interval := c.server.settings.Heartbeat
	c.server.mu.Unlock()
	c.Send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, interval.Milliseconds()))
}

// CloseWith sends a close code.
func (c *Conn) CloseWith(code int) {
	_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
}

// Cut drops the connection without a word.
func (c *Conn) Cut() { _ = c.ws.Close() }

// A Frame is a message from the bot.
type Frame struct {
	Op   int
	Data struct {
		Token     string
		Intents   int
		Shard     []int
		SessionID string `json:"session_id"`
		Seq       int
	} `json:"d"`
}

// Read returns the bot's next frame, or false once the connection has ended.
func (c *Conn) Read() (f Frame, ok bool) {
	_, data, err := c.ws.ReadMessage()
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if closed, isClose := err.(*websocket.CloseError); isClose { //nolint:errorlint // gorilla does not wrap it
		s.history.Closes = append(s.history.Closes, closed.Code)
		if closed.Code <= websocket.CloseGoingAway && s.session != nil && s.session.conn == c {
			s.session = nil
		}
	}
	_ = json.Unmarshal(data, &f) // a heartbeat's data is a number
	if f.Op == 2 {
		s.history.Identifies = append(s.history.Identifies, Identify{time.Now(), f.Data.Intents, f.Data.Shard})
		if s.settings.IdentifiesLeft--; s.settings.IdentifiesLeft < 0 {
			s.report.Errorf("an identify past the daily limit, which resets the token")
		}
	}
	return f, err == nil
}

// Conn returns the connection of the open session.
func (s *Server) Conn() *Conn {
	s.AwaitSession(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.session.conn
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &Conn{server: s, ws: ws}
	s.mu.Lock()
	s.conns[c] = true
	s.history.Connections++
	script := s.settings.Script
	s.mu.Unlock()
	defer func() {
		c.Cut()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.conns, c)
		if s.session != nil && s.session.conn == c {
			s.session.conn = nil
		}
	}()
	scripted := script != nil && script(c)
	if !scripted {
		c.Hello()
	}
	for f, ok := c.Read(); ok; f, ok = c.Read() {
		if !scripted {
			s.answer(c, f, r.URL.Path == "/resume/")
		}
	}
}

func (s *Server) answer(c *Conn, f Frame, atResumeURL bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case f.Op == 1 && !s.settings.Deaf:
		c.Send(`{"op":11}`)
	case f.Op == 1:
	case strings.TrimPrefix(f.Data.Token, "Bot ") != Token:
		c.CloseWith(4004)
	case f.Op == 2:
		s.session = &session{id: s.newID(time.Now()), conn: c}
		s.dispatch("READY", fmt.Sprintf(`{"v":9,"session_id":%q,"resume_gateway_url":%q,"user":{"id":%q},"guilds":[]}`, s.session.id, s.socketURL("/resume"), AppID))
	case s.session == nil || s.session.id != f.Data.SessionID || !atResumeURL:
		c.Send(`{"op":9,"d":false}`)
	default:
		s.history.Resumes++
		s.session.conn = c
		for _, frame := range s.session.recent[max(0, len(s.session.recent)-(s.session.seq-f.Data.Seq)):] {
			c.Send(frame)
		}
		s.dispatch("RESUMED", "{}")
	}
}

// dispatch sends an event, or keeps it for a resume. The caller holds s.mu.
func (s *Server) dispatch(name, data string) {
	if s.session == nil {
		return
	}
	s.session.seq++
	frame := fmt.Sprintf(`{"t":%q,"s":%d,"op":0,"d":%s}`, name, s.session.seq, data)
	s.session.recent = append(s.session.recent[max(0, len(s.session.recent)-100):], frame)
	if s.session.conn != nil {
		s.session.conn.Send(frame)
	}
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + path
}
