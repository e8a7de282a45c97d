package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// A Call is a REST request.
type Call struct {
	Route       string       // its pattern, such as "POST /webhooks/{webhook_id}/{webhook_token}"
	Interaction *Interaction // whose token it carries, if any
	Files       []File
	body        []byte
	request     *http.Request
}

// A Fault is a response that replaces the usual one.
type Fault struct {
	Status     int // 0 drops the connection
	Body       string
	RetryAfter string // the header
	Late       bool   // the call takes effect all the same
}

func refuse(status, code int) *Fault {
	return &Fault{Status: status, Body: fmt.Sprintf(`{"code":%d,"message":"refused"}`, code)}
}

func ok(body string) *Fault { return &Fault{Status: http.StatusOK, Body: body} }

// The routes that answer interactions.
const (
	Callback = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	FollowUp = "POST /webhooks/{webhook_id}/{webhook_token}"
	Edit     = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	Delete   = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
)

func (s *Server) routeREST(mux *http.ServeMux) {
	for route, handle := range map[string]func(Call) *Fault{
		"GET /gateway":          func(Call) *Fault { return ok(fmt.Sprintf(`{"url":%q}`, s.socketURL("/gateway"))) },
		"GET /gateway/bot":      s.gatewayBot,
		"GET /applications/@me": s.application,

		"GET /applications/{application_id}/commands":                   s.listCommands,
		"PUT /applications/{application_id}/commands":                   s.register,
		"PUT /applications/{application_id}/guilds/{guild_id}/commands": s.register,

		Callback: s.callback, FollowUp: s.followUp, Edit: s.edit, Delete: s.delete,
	} {
		mux.HandleFunc(strings.Replace(route, " ", " /api/v9", 1), func(w http.ResponseWriter, r *http.Request) {
			f := s.serve(route, r, handle)
			if f.Status == 0 {
				panic(http.ErrAbortHandler)
			}
			if f.RetryAfter != "" {
				w.Header().Set("Retry-After", f.RetryAfter)
			}
			w.WriteHeader(f.Status)
			_, _ = io.WriteString(w, f.Body) // the bot may have hung up
		})
	}
	mux.HandleFunc("GET /attachments/{id}", func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		data := s.files[r.PathValue("id")]
		s.mu.Unlock()
		if data == nil {
			<-r.Context().Done()
		}
		_, _ = w.Write(data)
	})
}

func (s *Server) serve(route string, r *http.Request, handle func(Call) *Fault) *Fault {
	c, err := readCall(route, r)
	if err != nil { // the bot gave up on it
		return refuse(http.StatusBadRequest, 50035)
	}
	if err := matchesSchema(route, c.body); err != nil {
		s.report.Errorf("%s breaks Discord's API description: %v\n%s", route, err, c.body)
	}
	token := r.PathValue("interaction_token") + r.PathValue("webhook_token")
	s.mu.Lock()
	s.history.Calls++
	settings := s.settings
	c.Interaction = s.interactions[token]
	s.mu.Unlock()
	time.Sleep(settings.Delay)
	var fault *Fault
	if settings.Fault != nil {
		if fault = settings.Fault(c); fault != nil && !fault.Late {
			return fault
		}
	}
	switch {
	case token != "" && c.Interaction == nil:
		return refuse(http.StatusNotFound, 10015)
	case token == "" && route != "GET /gateway" && r.Header.Get("Authorization") != "Bot "+Token:
		return refuse(http.StatusUnauthorized, 0)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if response := handle(c); fault == nil {
		return response
	}
	return fault
}

func readCall(route string, r *http.Request) (c Call, err error) {
	c = Call{Route: route, request: r}
	parts, err := r.MultipartReader()
	if err != nil {
		c.body, err = io.ReadAll(r.Body)
		return c, err
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a body that is cut short gives a wrapped one
			return c, nil
		} else if err != nil {
			return c, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return c, err
		}
		if part.FormName() == "payload_json" {
			c.body = data
		} else {
			c.Files = append(c.Files, File{Name: part.FileName(), Data: data})
		}
	}
}

// broke reports a broken rule and refuses the call as Discord would.
func (s *Server) broke(c Call, err error) *Fault {
	s.report.Errorf("%s: %v\n%.3000s", c.Route, err, c.body)
	return refuse(http.StatusBadRequest, 50035)
}

func (s *Server) gatewayBot(Call) *Fault {
	return ok(fmt.Sprintf(`{"url":%q,"shards":1,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":100,"max_concurrency":1}}`,
		s.socketURL("/gateway"), s.settings.IdentifiesLeft))
}

func (s *Server) application(Call) *Fault {
	installs := `{"0":{}}`
	if s.settings.UserInstall {
		installs = `{"0":{},"1":{}}`
	}
	return ok(fmt.Sprintf(`{"id":%q,"interactions_endpoint_url":%q,"integration_types_config":%s}`, AppID, s.settings.Endpoint, installs))
}

func (s *Server) listCommands(Call) *Fault {
	list, _ := json.Marshal(append([]Command{}, s.commands[""]...))
	return ok(string(list))
}

func (s *Server) register(c Call) *Fault {
	var commands []Command
	guild := c.request.PathValue("guild_id")
	if err := json.Unmarshal(c.body, &commands); err != nil {
		return s.broke(c, err)
	}
	for _, cmd := range commands {
		if err := cmd.check(guild != "", s.settings.UserInstall); err != nil {
			return s.broke(c, err)
		}
	}
	s.commands[guild] = commands
	return ok(string(c.body))
}
