package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

// restPrefix comes before the path of every route.
const restPrefix = "/api/v10"

// A Call is a REST request.
type Call struct {
	Route       string       // its pattern, such as "POST /webhooks/{webhook_id}/{webhook_token}"
	Interaction *Interaction // whose token it carries, if any
	Files       []File
	body        []byte
	request     *http.Request
}

// Says reports whether a call's JSON has a text in it.
func (c Call) Says(text string) bool { return bytes.Contains(c.body, []byte(text)) }

// A Fault is a response that replaces the usual one.
type Fault struct {
	Status     int // 0 drops the connection
	Body       string
	RetryAfter string        // the header
	Late       bool          // the call takes effect all the same
	Lag        time.Duration // between that and the response
}

// A response is what the bot gets for a call.
type response struct {
	status     int // 0 drops the connection
	body       string
	retryAfter string
}

// A handler carries out the calls to one route. It runs with the server's lock held.
type handler func(Call) response

func (f *Fault) response() response {
	return response{status: f.Status, body: f.Body, retryAfter: f.RetryAfter}
}

func success(body json.RawMessage) response {
	return response{status: http.StatusOK, body: string(body)}
}

func noContent() response {
	return response{status: http.StatusNoContent}
}

// refusal returns an error response with an HTTP status and one of Discord's own codes.
func refusal(status, code int) response {
	body := fmt.Sprintf(`{"code":%d,"message":"refused"}`, code)
	return response{status: status, body: body}
}

// reportAndRefuse reports a broken rule and refuses the call as Discord would.
func (s *Server) reportAndRefuse(c Call, broken error) response {
	s.report.Errorf("%s: %v\n%.3000s", c.Route, broken, c.body)
	return refusal(http.StatusBadRequest, codeInvalidFormBody)
}

func (r response) write(w http.ResponseWriter) {
	if r.status == 0 {
		panic(http.ErrAbortHandler) // net/http's way to drop a connection
	}
	if r.retryAfter != "" {
		w.Header().Set("Retry-After", r.retryAfter)
	}
	w.WriteHeader(r.status)
	_, _ = io.WriteString(w, r.body) // the bot may have hung up
}

func (s *Server) routeREST(mux *http.ServeMux) {
	handlers := map[string]handler{
		FindGateway:             s.serveGatewayInfo,
		"GET /gateway/bot":      s.serveBotGatewayInfo,
		"GET /applications/@me": s.serveApplicationInfo,

		"GET /applications/{application_id}/commands":                   s.serveGlobalCommands,
		"PUT /applications/{application_id}/commands":                   s.serveRegistration,
		"PUT /applications/{application_id}/guilds/{guild_id}/commands": s.serveRegistration,

		Callback: s.serveCallback,
		FollowUp: s.serveFollowUp,
		Edit:     s.serveEdit,
		Delete:   s.serveDelete,
	}
	for route, handle := range handlers {
		method, path, _ := strings.Cut(route, " ")
		mux.HandleFunc(method+" "+restPrefix+path, func(w http.ResponseWriter, r *http.Request) {
			s.serveCall(route, r, handle).write(w)
		})
	}
}

// serveCall does what every route has in common, and leaves the rest to handle.
func (s *Server) serveCall(route string, r *http.Request, handle handler) response {
	c, err := readCall(route, r)
	if err != nil {
		// The bot gave up on the call, which breaks no rule.
		return refusal(http.StatusBadRequest, codeInvalidFormBody)
	}
	err = checkSchema(route, c.body)
	if err != nil {
		s.report.Errorf("%s breaks Discord's API description: %v\n%s", route, err, c.body)
	}

	s.mu.Lock()
	s.history.Calls++
	settings := s.settings
	c.Interaction = s.interactions[c.interactionToken()]
	s.mu.Unlock()

	// The lock is free here, so that a slow or held call does not hold up the others.
	time.Sleep(settings.Delay)
	var fault *Fault
	if settings.Fault != nil {
		fault = settings.Fault(c)
	}
	if fault != nil && !fault.Late {
		return fault.response()
	}

	usual := s.carryOutCall(c, handle)
	if fault != nil {
		time.Sleep(fault.Lag)
		return fault.response()
	}
	return usual
}

func (s *Server) carryOutCall(c Call, handle handler) response {
	s.mu.Lock()
	defer s.mu.Unlock()
	refused, authorized := c.authorize()
	if !authorized {
		return refused
	}
	return handle(c)
}

// interactionToken returns the token in the call's path, or "". No route has more than one of the two names for it.
func (c Call) interactionToken() string {
	return c.request.PathValue("interaction_token") + c.request.PathValue("webhook_token")
}

// authorize checks the token that the call's route needs: an interaction's, the bot's or none.
func (c Call) authorize() (refused response, authorized bool) {
	needsInteraction := c.interactionToken() != ""
	if needsInteraction && !c.Interaction.hasWorkingToken(c.Route) {
		return refusal(http.StatusNotFound, codeUnknownWebhook), false
	}
	needsBotToken := !needsInteraction && c.Route != FindGateway
	hasBotToken := c.request.Header.Get("Authorization") == "Bot "+Token
	if needsBotToken && !hasBotToken {
		return refusal(http.StatusUnauthorized, codeGeneral), false
	}
	return response{}, true
}

// readCall reads a request whose body is either JSON alone or a form with JSON and files.
func readCall(route string, r *http.Request) (Call, error) {
	c := Call{Route: route, request: r}
	form, err := r.MultipartReader()
	isForm := err == nil
	if isForm {
		c.body, c.Files, err = readForm(form)
	} else {
		c.body, err = io.ReadAll(r.Body)
	}
	return c, err
}

func readForm(form *multipart.Reader) (body []byte, files []File, err error) {
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a body that is cut short gives a wrapped one
			return body, files, nil
		}
		if err != nil {
			return nil, nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, nil, err
		}
		if part.FormName() == "payload_json" {
			body = data
		} else {
			files = append(files, File{Name: part.FileName(), Data: data})
		}
	}
}
