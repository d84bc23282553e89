package console

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// exitGrace is how long OnExit may take. A signal must end the process even if
// OnExit waits for something that will never come.
const exitGrace = 3 * time.Second

// Work returns a context that Ctrl-C cancels, until done is called. Outside
// such work, Ctrl-C does nothing at a terminal and ends the process in a pipe.
func (c *Console) Work() (ctx context.Context, done func()) {
	return c.signals.work()
}

// signals turns Ctrl-C into cancellation, and other signals into a clean exit.
type signals struct {
	terminal *terminal // nil in a pipe
	onExit   func()
	incoming chan os.Signal
	stopped  chan struct{}

	mu      sync.Mutex
	cancels map[context.Context]context.CancelFunc
	child   *os.Process // the user's editor or pager, while it runs
	exiting bool
}

func watchSignals(t *terminal, onExit func()) *signals {
	s := &signals{
		terminal: t,
		onExit:   onExit,
		incoming: make(chan os.Signal, 4),
		stopped:  make(chan struct{}),
		cancels:  map[context.Context]context.CancelFunc{},
	}
	signal.Notify(s.incoming, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(s.incoming, syscall.SIGHUP)
	}
	if t != nil { // Ctrl-\ would leave the shell without echo
		signal.Notify(s.incoming, syscall.SIGQUIT)
	}
	go s.watch()
	return s
}

func (s *signals) watch() {
	defer close(s.stopped)
	for received := range s.incoming {
		if number, ok := received.(syscall.Signal); ok && s.handle(number) {
			s.exit(number)
		}
	}
}

// handle acts on a signal, and reports whether it ends the process.
func (s *signals) handle(number syscall.Signal) (fatal bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.child != nil {
		if number == syscall.SIGINT || number == syscall.SIGQUIT {
			return false // the keys were meant for the child
		}
		_ = s.child.Signal(number) // it may have ended already
	}
	idleInPipe := s.terminal == nil && len(s.cancels) == 0
	s.exiting = number != syscall.SIGINT || idleInPipe
	for _, cancel := range s.cancels {
		cancel()
	}
	return s.exiting
}

func (s *signals) exit(number syscall.Signal) {
	s.restoreTerminal()
	if s.onExit != nil {
		finished := make(chan struct{})
		go func() {
			defer close(finished)
			s.onExit()
		}()
		select {
		case <-finished:
		case <-time.After(exitGrace):
		}
		s.restoreTerminal() // a prompt that ended meanwhile has set its own mode
	}
	os.Exit(128 + int(number))
}

func (s *signals) restoreTerminal() {
	if s.terminal != nil {
		_ = s.terminal.restore() // there is nobody left to tell
	}
}

// blockIfExiting never returns once a signal is ending the process, so that the
// caller neither prompts again nor exits first with another status.
func (s *signals) blockIfExiting() {
	s.mu.Lock()
	exiting := s.exiting
	s.mu.Unlock()
	if exiting {
		<-s.stopped
	}
}

func (s *signals) work() (context.Context, func()) {
	ctx, cancel := context.WithCancel(context.Background())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancels[ctx] = cancel
	return ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.cancels, ctx)
		cancel()
	}
}

// runChild runs a program that uses the keyboard. Meanwhile Ctrl-C is left to it.
func (s *signals) runChild(cmd *exec.Cmd) error {
	s.mu.Lock()
	err := cmd.Start()
	s.child = cmd.Process
	s.mu.Unlock()
	if err != nil {
		return err
	}
	err = cmd.Wait()
	s.blockIfExiting()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.child = nil
	return err
}

// stop gives signals back to the runtime, after acting on those that have come.
func (s *signals) stop() {
	signal.Stop(s.incoming)
	close(s.incoming)
	<-s.stopped
}
