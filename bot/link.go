package bot

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// Why a connection ended.
var (
	errReconnect  = errors.New("the gateway asked for a reconnect")
	errResume     = errors.New("the gateway asked for a resume")
	errInvalid    = errors.New("the gateway invalidated the session")
	errSilent     = errors.New("the gateway did not finish opening in time")
	errNoAck      = errors.New("the gateway stopped acknowledging heartbeats")
	errUnexpected = errors.New("the gateway sent something that its protocol does not allow")
)

type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("the gateway closed with code %d", int(c)) }

// A link is the connection under discordgo's session. discordgo does all the
// talking, and the link listens in, because of what v0.28.1 does with a few frames:
// it deadlocks on an early op 7, answers op 9 by identifying again at once, and
// hides close codes. The link ends the connection before such a frame is seen,
// and passes the reason to the supervisor.
type link struct {
	net.Conn
	in       *bufio.Reader
	cut      context.CancelCauseFunc
	ended    func() error
	upgraded bool
	messages int
	buffer   []byte
	unread   []byte
	interval time.Duration // between heartbeats
	watchdog *time.Timer
}

// linkDialer makes links that close when ctx ends, and that end it when they fail.
// If address is not nil, they go there and not where discordgo asks.
func linkDialer(ctx context.Context, cut context.CancelCauseFunc, address *url.URL) *websocket.Dialer {
	type dialFunc = func(context.Context, string, string) (net.Conn, error)
	wrap := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, addr string) (net.Conn, error) {
			conn, err := dial(ctx, network, addr)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			return &link{Conn: conn, in: bufio.NewReaderSize(conn, 16<<10), cut: cut, ended: ctx.Err}, nil
		}
	}
	return &websocket.Dialer{
		NetDialContext:    wrap(new(net.Dialer).DialContext),
		NetDialTLSContext: wrap(new(tls.Dialer).DialContext),
		// The only hook that sees the request before it is sent. discordgo ignores resume_gateway_url.
		Proxy: func(r *http.Request) (*url.URL, error) {
			if address != nil && address.Host != "" {
				r.Host, r.URL.Host, r.URL.Path = address.Host, address.Host, strings.TrimSuffix(address.Path, "/")+"/"
			}
			return nil, nil
		},
	}
}

func (l *link) Read(p []byte) (int, error) {
	if len(l.unread) == 0 {
		next := l.readFrame
		if !l.upgraded {
			next = l.readHeaderLine
		}
		if err := next(); err != nil {
			l.cut(err)
			return 0, err
		}
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func (l *link) readHeaderLine() error {
	line, err := l.in.ReadString('\n')
	if err != nil {
		return err
	}
	if status := strings.Fields(line); strings.HasPrefix(line, "HTTP/") && len(status) > 1 && status[1] != "101" {
		return fmt.Errorf("the gateway answered HTTP %.3s", status[1])
	}
	l.unread, l.upgraded = []byte(line), line == "\r\n"
	return nil
}

// readFrame reads one frame as RFC 6455 lays it out for a server, which does not mask.
func (l *link) readFrame() error {
	const final, maxFrame = 0x80, 64 << 20
	head, err := l.in.Peek(2)
	if err != nil {
		return err
	}
	kind, headSize, size := head[0], 2, uint64(head[1]&0x7f)
	if size >= 126 {
		headSize += 2 << (2 * (size - 126))
		if head, err = l.in.Peek(headSize); err != nil {
			return err
		}
		size = 0
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	if size > maxFrame {
		return errUnexpected
	}
	l.buffer = append(l.buffer[:0], make([]byte, headSize+int(size))...)
	if _, err := io.ReadFull(l.in, l.buffer); err != nil {
		return err
	}
	switch payload := l.buffer[headSize:]; {
	case kind == final|websocket.CloseMessage && len(payload) >= 2:
		return closeCode(binary.BigEndian.Uint16(payload))
	case kind == final|websocket.TextMessage:
		err = l.inspect(payload)
	}
	if err == nil {
		l.unread = l.buffer
	}
	return err
}

func (l *link) inspect(payload []byte) error {
	const opReconnect, opInvalid, opHello, opAck = 7, 9, 10, 11
	if l.messages++; l.messages > 1 && len(payload) > 256 { // only events are long
		return nil
	}
	var m struct {
		Op   *int            `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if json.Unmarshal(payload, &m) != nil || m.Op == nil {
		return errUnexpected
	}
	switch *m.Op {
	case opReconnect:
		return errReconnect
	case opInvalid:
		if string(m.Data) == "true" {
			return errResume
		}
		return errInvalid
	case opHello:
		var hello struct {
			Interval time.Duration `json:"heartbeat_interval"`
		}
		if json.Unmarshal(m.Data, &hello) != nil || hello.Interval <= 0 || hello.Interval > 1e6 || l.watchdog != nil {
			return errUnexpected
		}
		// discordgo waits five intervals, and then closes in the way that forbids a resume.
		l.interval = hello.Interval * time.Millisecond
		l.watchdog = time.AfterFunc(patience*l.interval, func() { l.cut(errNoAck) })
	case opAck:
		if l.messages <= 2 || l.watchdog == nil { // discordgo would deadlock
			return errUnexpected
		}
		l.watchdog.Reset(patience * l.interval)
	}
	return nil
}

// patience is how many heartbeat intervals may pass with no acknowledgement.
const patience = 2

// Write refuses once the link is cut. discordgo answers a failed read with close code 1000, which would forbid a resume.
func (l *link) Write(p []byte) (int, error) {
	if err := l.ended(); err != nil {
		return 0, err
	}
	return l.Conn.Write(p)
}

func (l *link) Close() error {
	l.cut(net.ErrClosed)
	return l.Conn.Close()
}
