// The chunk that only co-op downloads.
export { openRoom } from '../net/host-room.ts';
export { inviteLink } from '../net/invite-link.ts';
export { joinRoom } from '../net/join-room.ts';
export { takeCustody } from './guest-custody.ts';
