export const WORDS = {
  consent: {
    ask: 'May the game ask a public STUN server for your internet address?',
    why: (servers: readonly string[]): string =>
      `Friends on other networks need it. The server (${servers.join(' or ')}) sees that address, and nothing of your game.`,
    allow: 'Allow',
    refuse: 'Same network only',
  },
  host: {
    heading: 'Invite without a server',
    preparing: 'Making a link…',
    lead: '1. Send this link to one friend.',
    reply: '2. Paste the reply code that they send back.',
    replyField: 'Reply code',
    connect: 'Connect',
    connecting: 'Connecting…',
    connected: 'Connected. Your friend is on their way.',
    another: 'Make a new link',
    garbled: 'That is not a whole reply code. Copy all of it again.',
    otherCall: 'That reply belongs to an older link. Send your friend this one.',
  },
  guest: {
    heading: 'Join a friend',
    preparing: 'Making your reply…',
    lead: 'Send this reply code back to your friend, and keep this page open. You join when they paste it.',
    code: 'Reply code',
    copy: 'Copy code',
    garbled: 'This invite link is cut short or damaged. Ask your friend to send it again.',
    lost: 'The connection was lost. With no server the game cannot rejoin by itself: ask the host for a new link.',
    askHost: 'With no server, only the host can invite a friend.',
  },
} as const;
