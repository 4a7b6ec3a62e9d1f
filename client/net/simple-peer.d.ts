// The package's own browser bundle, which brings the Node globals and streams that it needs.
declare module 'simple-peer/simplepeer.min.js' {
  import SimplePeer from 'simple-peer';
  export default SimplePeer;
}
