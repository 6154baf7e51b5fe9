// Built from frontend/ by `npm run build`. Includes Lit (BSD-3-Clause).
var Do=Object.defineProperty;var Ho=Object.getOwnPropertyDescriptor;var w=(e,t,s,r)=>{for(var o=r>1?void 0:r?Ho(t,s):t,n=e.length-1,i;n>=0;n--)(i=e[n])&&(o=(r?i(t,s,o):i(o))||o);return r&&o&&Do(t,s,o),o};var lt=globalThis,ct=lt.ShadowRoot&&(lt.ShadyCSS===void 0||lt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,is=Symbol(),Ns=new WeakMap,Ie=class{constructor(t,s,r){if(this._$cssResult$=!0,r!==is)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=s}get styleSheet(){let t=this.o,s=this.t;if(ct&&t===void 0){let r=s!==void 0&&s.length===1;r&&(t=Ns.get(s)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Ns.set(s,t))}return t}toString(){return this.cssText}},Ds=e=>new Ie(typeof e=="string"?e:e+"",void 0,is),S=(e,...t)=>{let s=e.length===1?e[0]:t.reduce((r,o,n)=>r+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+e[n+1],e[0]);return new Ie(s,e,is)},Hs=(e,t)=>{if(ct)e.adoptedStyleSheets=t.map(s=>s instanceof CSSStyleSheet?s:s.styleSheet);else for(let s of t){let r=document.createElement("style"),o=lt.litNonce;o!==void 0&&r.setAttribute("nonce",o),r.textContent=s.cssText,e.appendChild(r)}},as=ct?e=>e:e=>e instanceof CSSStyleSheet?(t=>{let s="";for(let r of t.cssRules)s+=r.cssText;return Ds(s)})(e):e;var{is:Io,defineProperty:qo,getOwnPropertyDescriptor:Uo,getOwnPropertyNames:Vo,getOwnPropertySymbols:Go,getPrototypeOf:Fo}=Object,dt=globalThis,Is=dt.trustedTypes,Bo=Is?Is.emptyScript:"",Wo=dt.reactiveElementPolyfillSupport,qe=(e,t)=>e,Ue={toAttribute(e,t){switch(t){case Boolean:e=e?Bo:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,t){let s=e;switch(t){case Boolean:s=e!==null;break;case Number:s=e===null?null:Number(e);break;case Object:case Array:try{s=JSON.parse(e)}catch{s=null}}return s}},ht=(e,t)=>!Io(e,t),qs={attribute:!0,type:String,converter:Ue,reflect:!1,useDefault:!1,hasChanged:ht};Symbol.metadata??=Symbol("metadata"),dt.litPropertyMetadata??=new WeakMap;var W=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,s=qs){if(s.state&&(s.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((s=Object.create(s)).wrapped=!0),this.elementProperties.set(t,s),!s.noAccessor){let r=Symbol(),o=this.getPropertyDescriptor(t,r,s);o!==void 0&&qo(this.prototype,t,o)}}static getPropertyDescriptor(t,s,r){let{get:o,set:n}=Uo(this.prototype,t)??{get(){return this[s]},set(i){this[s]=i}};return{get:o,set(i){let a=o?.call(this);n?.call(this,i),this.requestUpdate(t,a,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??qs}static _$Ei(){if(this.hasOwnProperty(qe("elementProperties")))return;let t=Fo(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(qe("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(qe("properties"))){let s=this.properties,r=[...Vo(s),...Go(s)];for(let o of r)this.createProperty(o,s[o])}let t=this[Symbol.metadata];if(t!==null){let s=litPropertyMetadata.get(t);if(s!==void 0)for(let[r,o]of s)this.elementProperties.set(r,o)}this._$Eh=new Map;for(let[s,r]of this.elementProperties){let o=this._$Eu(s,r);o!==void 0&&this._$Eh.set(o,s)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let s=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let o of r)s.unshift(as(o))}else t!==void 0&&s.push(as(t));return s}static _$Eu(t,s){let r=s.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,s=this.constructor.elementProperties;for(let r of s.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Hs(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,s,r){this._$AK(t,r)}_$ET(t,s){let r=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,r);if(o!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:Ue).toAttribute(s,r.type);this._$Em=t,n==null?this.removeAttribute(o):this.setAttribute(o,n),this._$Em=null}}_$AK(t,s){let r=this.constructor,o=r._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let n=r.getPropertyOptions(o),i=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:Ue;this._$Em=o;let a=i.fromAttribute(s,n.type);this[o]=a??this._$Ej?.get(o)??a,this._$Em=null}}requestUpdate(t,s,r,o=!1,n){if(t!==void 0){let i=this.constructor;if(o===!1&&(n=this[t]),r??=i.getPropertyOptions(t),!((r.hasChanged??ht)(n,s)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(i._$Eu(t,r))))return;this.C(t,s,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,s,{useDefault:r,reflect:o,wrapped:n},i){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,i??s??this[t]),n!==!0||i!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(s=void 0),this._$AL.set(t,s)),o===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(s){Promise.reject(s)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[o,n]of this._$Ep)this[o]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[o,n]of r){let{wrapped:i}=n,a=this[o];i!==!0||this._$AL.has(o)||a===void 0||this.C(o,void 0,n,a)}}let t=!1,s=this._$AL;try{t=this.shouldUpdate(s),t?(this.willUpdate(s),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(s)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(s)}willUpdate(t){}_$AE(t){this._$EO?.forEach(s=>s.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(s=>this._$ET(s,this[s])),this._$EM()}updated(t){}firstUpdated(t){}};W.elementStyles=[],W.shadowRootOptions={mode:"open"},W[qe("elementProperties")]=new Map,W[qe("finalized")]=new Map,Wo?.({ReactiveElement:W}),(dt.reactiveElementVersions??=[]).push("2.1.2");var cs=globalThis,Us=e=>e,pt=cs.trustedTypes,Vs=pt?pt.createPolicy("lit-html",{createHTML:e=>e}):void 0,ds="$lit$",Q=`lit$${Math.random().toFixed(9).slice(2)}$`,hs="?"+Q,Qo=`<${hs}>`,ce=document,Ge=()=>ce.createComment(""),Fe=e=>e===null||typeof e!="object"&&typeof e!="function",ps=Array.isArray,Zs=e=>ps(e)||typeof e?.[Symbol.iterator]=="function",ls=`[ 	
\f\r]`,Ve=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Gs=/-->/g,Fs=/>/g,ae=RegExp(`>|${ls}(?:([^\\s"'>=/]+)(${ls}*=${ls}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Bs=/'/g,Ws=/"/g,Ys=/^(?:script|style|textarea|title)$/i,us=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),f=us(1),p=us(2),$i=us(3),Z=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),Qs=new WeakMap,le=ce.createTreeWalker(ce,129);function Ks(e,t){if(!ps(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Vs!==void 0?Vs.createHTML(t):t}var Xs=(e,t)=>{let s=e.length-1,r=[],o,n=t===2?"<svg>":t===3?"<math>":"",i=Ve;for(let a=0;a<s;a++){let l=e[a],c,h,d=-1,u=0;for(;u<l.length&&(i.lastIndex=u,h=i.exec(l),h!==null);)u=i.lastIndex,i===Ve?h[1]==="!--"?i=Gs:h[1]!==void 0?i=Fs:h[2]!==void 0?(Ys.test(h[2])&&(o=RegExp("</"+h[2],"g")),i=ae):h[3]!==void 0&&(i=ae):i===ae?h[0]===">"?(i=o??Ve,d=-1):h[1]===void 0?d=-2:(d=i.lastIndex-h[2].length,c=h[1],i=h[3]===void 0?ae:h[3]==='"'?Ws:Bs):i===Ws||i===Bs?i=ae:i===Gs||i===Fs?i=Ve:(i=ae,o=void 0);let y=i===ae&&e[a+1].startsWith("/>")?" ":"";n+=i===Ve?l+Qo:d>=0?(r.push(c),l.slice(0,d)+ds+l.slice(d)+Q+y):l+Q+(d===-2?a:y)}return[Ks(e,n+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Be=class e{constructor({strings:t,_$litType$:s},r){let o;this.parts=[];let n=0,i=0,a=t.length-1,l=this.parts,[c,h]=Xs(t,s);if(this.el=e.createElement(c,r),le.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=le.nextNode())!==null&&l.length<a;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(ds)){let u=h[i++],y=o.getAttribute(d).split(Q),b=/([.?@])?(.*)/.exec(u);l.push({type:1,index:n,name:b[2],strings:y,ctor:b[1]==="."?mt:b[1]==="?"?ft:b[1]==="@"?gt:he}),o.removeAttribute(d)}else d.startsWith(Q)&&(l.push({type:6,index:n}),o.removeAttribute(d));if(Ys.test(o.tagName)){let d=o.textContent.split(Q),u=d.length-1;if(u>0){o.textContent=pt?pt.emptyScript:"";for(let y=0;y<u;y++)o.append(d[y],Ge()),le.nextNode(),l.push({type:2,index:++n});o.append(d[u],Ge())}}}else if(o.nodeType===8)if(o.data===hs)l.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(Q,d+1))!==-1;)l.push({type:7,index:n}),d+=Q.length-1}n++}}static createElement(t,s){let r=ce.createElement("template");return r.innerHTML=t,r}};function de(e,t,s=e,r){if(t===Z)return t;let o=r!==void 0?s._$Co?.[r]:s._$Cl,n=Fe(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(e),o._$AT(e,s,r)),r!==void 0?(s._$Co??=[])[r]=o:s._$Cl=o),o!==void 0&&(t=de(e,o._$AS(e,t.values),o,r)),t}var ut=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:r}=this._$AD,o=(t?.creationScope??ce).importNode(s,!0);le.currentNode=o;let n=le.nextNode(),i=0,a=0,l=r[0];for(;l!==void 0;){if(i===l.index){let c;l.type===2?c=new ke(n,n.nextSibling,this,t):l.type===1?c=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(c=new $t(n,this,t)),this._$AV.push(c),l=r[++a]}i!==l?.index&&(n=le.nextNode(),i++)}return le.currentNode=ce,o}p(t){let s=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,s),s+=r.strings.length-2):r._$AI(t[s])),s++}},ke=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,r,o){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=de(this,t,s),Fe(t)?t===m||t==null||t===""?(this._$AH!==m&&this._$AR(),this._$AH=m):t!==this._$AH&&t!==Z&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Zs(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==m&&Fe(this._$AH)?this._$AA.nextSibling.data=t:this.T(ce.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=Be.createElement(Ks(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(s);else{let n=new ut(o,this),i=n.u(this.options);n.p(s),this.T(i),this._$AH=n}}_$AC(t){let s=Qs.get(t.strings);return s===void 0&&Qs.set(t.strings,s=new Be(t)),s}k(t){ps(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,r,o=0;for(let n of t)o===s.length?s.push(r=new e(this.O(Ge()),this.O(Ge()),this,this.options)):r=s[o],r._$AI(n),o++;o<s.length&&(this._$AR(r&&r._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let r=Us(t).nextSibling;Us(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},he=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,r,o,n){this.type=1,this._$AH=m,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=m}_$AI(t,s=this,r,o){let n=this.strings,i=!1;if(n===void 0)t=de(this,t,s,0),i=!Fe(t)||t!==this._$AH&&t!==Z,i&&(this._$AH=t);else{let a=t,l,c;for(t=n[0],l=0;l<n.length-1;l++)c=de(this,a[r+l],s,l),c===Z&&(c=this._$AH[l]),i||=!Fe(c)||c!==this._$AH[l],c===m?t=m:t!==m&&(t+=(c??"")+n[l+1]),this._$AH[l]=c}i&&!o&&this.j(t)}j(t){t===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},mt=class extends he{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===m?void 0:t}},ft=class extends he{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==m)}},gt=class extends he{constructor(t,s,r,o,n){super(t,s,r,o,n),this.type=5}_$AI(t,s=this){if((t=de(this,t,s,0)??m)===Z)return;let r=this._$AH,o=t===m&&r!==m||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==m&&(r===m||o);o&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},$t=class{constructor(t,s,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){de(this,t)}},Js={M:ds,P:Q,A:hs,C:1,L:Xs,R:ut,D:Zs,V:de,I:ke,H:he,N:ft,U:gt,B:mt,F:$t},Zo=cs.litHtmlPolyfillSupport;Zo?.(Be,ke),(cs.litHtmlVersions??=[]).push("3.3.3");var er=(e,t,s)=>{let r=s?.renderBefore??t,o=r._$litPart$;if(o===void 0){let n=s?.renderBefore??null;r._$litPart$=o=new ke(t.insertBefore(Ge(),n),n,void 0,s??{})}return o._$AI(e),o};var ms=globalThis,I=class extends W{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let s=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=er(s,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return Z}};I._$litElement$=!0,I.finalized=!0,ms.litElementHydrateSupport?.({LitElement:I});var Yo=ms.litElementPolyfillSupport;Yo?.({LitElement:I});(ms.litElementVersions??=[]).push("4.2.2");var B=e=>(t,s)=>{s!==void 0?s.addInitializer(()=>{customElements.define(e,t)}):customElements.define(e,t)};var Ko={attribute:!0,type:String,converter:Ue,reflect:!1,hasChanged:ht},Xo=(e=Ko,t,s)=>{let{kind:r,metadata:o}=s,n=globalThis.litPropertyMetadata.get(o);if(n===void 0&&globalThis.litPropertyMetadata.set(o,n=new Map),r==="setter"&&((e=Object.create(e)).wrapped=!0),n.set(s.name,e),r==="accessor"){let{name:i}=s;return{set(a){let l=t.get.call(this);t.set.call(this,a),this.requestUpdate(i,l,e,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,e,a),a}}}if(r==="setter"){let{name:i}=s;return function(a){let l=this[i];t.call(this,a),this.requestUpdate(i,l,e,!0,a)}}throw Error("Unsupported decorator location: "+r)};function L(e){return(t,s)=>typeof s=="object"?Xo(e,t,s):((r,o,n)=>{let i=o.hasOwnProperty(n);return o.constructor.createProperty(n,r),i?Object.getOwnPropertyDescriptor(o,n):void 0})(e,t,s)}function O(e){return L({...e,state:!0,attribute:!1})}var pe=(e,t,s)=>(s.configurable=!0,s.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(e,t,s),s);function tr(e,t){return(s,r,o)=>{let n=i=>i.renderRoot?.querySelector(e)??null;if(t){let{get:i,set:a}=typeof r=="object"?s:o??(()=>{let l=Symbol();return{get(){return this[l]},set(c){this[l]=c}}})();return pe(s,r,{get(){let l=i.call(this);return l===void 0&&(l=n(this),(l!==null||this.hasUpdated)&&a.call(this,l)),l}})}return pe(s,r,{get(){return n(this)}})}}var yt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ue=e=>(...t)=>({_$litDirective$:e,values:t}),se=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,r){this._$Ct=t,this._$AM=s,this._$Ci=r}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var sr="important",Jo=" !"+sr,N=ue(class extends se{constructor(e){if(super(e),e.type!==yt.ATTRIBUTE||e.name!=="style"||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,s)=>{let r=e[s];return r==null?t:t+`${s=s.includes("-")?s:s.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(e,[t]){let{style:s}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?s.removeProperty(r):s[r]=null);for(let r in t){let o=t[r];if(o!=null){this.ft.add(r);let n=typeof o=="string"&&o.endsWith(Jo);r.includes("-")||n?s.setProperty(r,n?o.slice(0,-11):o,n?sr:""):s[r]=o}}return Z}});function bt(e,t){let s=e.entities[t];return s?.platform==="assist_moods"&&s.translation_key==="mood"}function xe(e,t){let{language:s,time_format:r,time_zone:o}=e.locale;return new Intl.DateTimeFormat(r==="system"?void 0:s,{hourCycle:r==="12"?"h12":r==="24"?"h23":void 0,timeZone:o==="server"?e.config.time_zone:void 0,...t})}var vt=e=>String(e?.message??e);var rr={energy:"Energie",warmth:"Wärme",score:"Punktzahl",grid:"Stimmungsraster",now:"Jetzt",rest:"Ruhepunkt",reset:"Zurücksetzen",moodsOff:"Stimmungen sind aus",focusing:"Stimmung pausiert",backIn:e=>`zurück in ${e}`,lastMessage:"Letzte Nachricht",noReading:"Keine seit dem letzten Neustart.",notReading:"Zuneigung ist aus, daher wird nichts gelesen.",ratings:["Neutral","Freundlich","Lieb","Sehr lieb"],hostile:"Feindselig",amends:"Versöhnung",readers:{builtin:"eingebauter Leser",model:"Sprachmodell"},lately:e=>`Was ${e} bewegt hat`,noShifts:"Hier sind keine Änderungen verzeichnet.",earlier:"Frühere Änderungen",later:"Spätere Änderungen",shifts:e=>e===1?"1 Änderung":`${e} Änderungen`,guests:{dials:"Die Skalen werden Gästen nicht gezeigt.",history:"Der Verlauf wird Gästen nicht gezeigt."},looks:{woman:"Frau",man:"Mann",robot:"Roboter",orb:"Kugel"},talk:{start:e=>`Mit ${e} sprechen`,stopListening:"Zuhören beenden",interrupt:e=>`${e} unterbrechen`,heard:"Gehört",type:"Stattdessen tippen",message:e=>`Nachricht an ${e}`,send:"Senden",troubles:{insecure:"Browser erlauben das Mikrofon nur über HTTPS, und diese Seite kam über HTTP. Du kannst stattdessen tippen.",refused:"Das Mikrofon ist gesperrt. Erlaube es in den Website-Einstellungen des Browsers oder tippe stattdessen.",no_microphone:"Es ließ sich kein Mikrofon öffnen. Du kannst stattdessen tippen.",no_pipeline:"Kein Sprachassistent nutzt diese Figur. Lege einen unter Einstellungen > Sprachassistenten an.",no_speech_to_text:"Dieser Sprachassistent hat keine Spracherkennung. Du kannst stattdessen tippen.",not_heard:"Es waren keine Worte zu hören. Versuche es noch einmal.",no_sound:"Die Antwort ließ sich nicht abspielen.",offline:"Die Verbindung zu Home Assistant ist unterbrochen.",failed:"Das hat nicht geklappt."}},historyOf:e=>`Stimmungen von ${e}`,range:e=>e===1?"24 Std.":`${e} Tage`,chart:"Punktzahl, Energie und Wärme im Verlauf. Die Pfeiltasten wechseln zwischen Ereignissen.",activity:{idle:"Bereit",listening:"Hört zu",processing:"Denkt nach",responding:"Spricht",away:"Weggegangen"},preview:{live:"Live",moods:"Stimmungen",activity:"Im Gespräch",feelings:"Gefühle",gestures:"Gesten",emotes:"Emotes"},cards:{portrait:{name:"Porträt",description:"Ein Gesicht zum Ansprechen, live, mit Stimmungen, Gefühlen und Gesten."},dials:{name:"Skalen",description:"Der Platz im Stimmungsraster und die letzten Änderungen."},history:{name:"Verlauf",description:"Ein Tag, eine Woche oder ein Monat, mit dem Grund jeder Änderung."}},labels:{entity:"Stimmungssensor",name:"Titel",hair_color:"Haare",skin_color:"Haut",eye_color:"Augen",sweater_color:"Kleidung",look:"Aussehen",talk:"Zum Sprechen antippen",captions:"Untertitel",satellite_captions:"Untertitel eines Satelliten",pictures:"Bilderordner",preview:"Vorschau-Schaltflächen",days:"Zeitraum"},helpers:{look:"Leer lassen für das Aussehen, das zur Figur passt.",captions:"Zeigt, was auf dieser Karte gehört und gesagt wird.",satellite_captions:"Zeigt, was am Satelliten gehört und gesagt wird, der in den Optionen von Assist Moods gewählt ist.",pictures:"Optional. Ein Ordner in assist_moods/emotes mit einem Bild je Stimmung, etwa happy.png, statt der Zeichnung.",preview:"Probiere jede Stimmung, jedes Gefühl, jede Geste und jedes Emote aus. Die echte Stimmung bleibt."},problems:{look:e=>`look muss einer dieser Werte sein: ${e}.`,strays:e=>`Diese Bilder heißen nicht wie eine Stimmung und erscheinen daher nie: ${e}`,unused:e=>`Die Stimmungsdatei nutzt diese Emotes nicht, sie erscheinen daher nie: ${e}`,no_satellite:"Wähle einen Satelliten für Untertitel unter Geräte & Dienste > Assist Moods > Konfigurieren.",no_entity:"Wähle den Stimmungssensor in den Einstellungen dieser Karte.",missing:e=>`${e} gibt es nicht. Wähle den Stimmungssensor in den Einstellungen dieser Karte.`,not_ours:e=>`${e} gehört nicht zu Assist Moods. Wähle den Stimmungssensor in den Einstellungen dieser Karte.`,not_loaded:e=>`Warte auf ${e}. Falls das anhält, prüfe Assist Moods unter Geräte & Dienste.`,file:e=>`Die Stimmungsdatei enthält einen Fehler, daher gilt die letzte gültige Fassung: ${e}`,image:e=>`${e} lässt sich nicht anzeigen. Speichere das Bild erneut.`,unknown:e=>`Die Stimmungsdatei nennt Gesten oder Emotes, die es nicht gibt: ${e}`,pictures:e=>`In assist_moods/emotes/${e} liegen keine Bilder.`,history:e=>`Der Verlauf ließ sich nicht laden: ${e}`,colour:e=>`${e} muss eine Farbe sein, etwa "#7c5cc8" (in Anführungszeichen) oder [124, 92, 200].`,days:"days muss 1, 7 oder 30 sein."},words:{walked_away:"weggegangen",sad:"traurig",annoyed:"genervt",mad:"wütend",tired:"müde",calm:"ruhig",focused:"konzentriert",sleepy:"schläfrig",happy:"fröhlich",excited:"begeistert",cuddly:"kuschelig",loving:"liebevoll",flirty:"frech",laughing:"lachend",surprised:"überrascht",embarrassed:"verlegen",touched:"gerührt",playful:"verspielt",curious:"neugierig",confused:"verwirrt",even:"ausgeglichen",wired:"aufgedreht",cool:"kühl",neutral:"neutral",warm:"warm","very warm":"sehr warm",withdrawn:"verschlossen",cautious:"vorsichtig",steady:"stabil",engaged:"lebhaft",heightened:"überschwänglich"},masculineWords:{},causes:{time:"die Tageszeit",drift:"zur Ruhe gekommen",settings:"geänderte Einstellungen",reset:"zurückgesetzt",set_mood:"die Stimmung wurde gesetzt",nudge:"ein Anstoß",feeling:"ein flüchtiges Gefühl",focus:"um Konzentration gebeten",own_request:"auf eigenen Wunsch",tempo:"ein schnelles Hin und Her",failure:"eine fehlgeschlagene Anfrage",command:"ein ausgeführter Befehl",conversation:"ein richtiges Gespräch",clean_run:"zehn Anfragen ohne Fehler",topic_fatigue:"wieder dasselbe Thema",unanswered:"eine unbeantwortete Frage",talked_over:"beim Sprechen unterbrochen",busy_room:"ein lebhafter Chat",weather:"ein Wetterwechsel",fresh_start:"ein frischer Start",homecoming:"jemand ist heimgekommen",reunion:"ein Wiedersehen",gaming:"Gesellschaft nach langem Spielen",kindness:"liebe Worte",hostility:"verletzende Worte",lively_exchange:"ein belebender Austausch",wearing_exchange:"ein anstrengender Austausch",walked_away:"nach verletzenden Worten weggegangen",came_back:"zurückgekommen"}};var fs={energy:"Energy",warmth:"Warmth",score:"Score",grid:"Mood grid",now:"Now",rest:"Resting point",reset:"Reset",moodsOff:"Moods are off",focusing:"mood set aside",backIn:e=>`back in ${e}`,lastMessage:"Last message",noReading:"None since the last restart.",notReading:"Affection is off, so nothing is read.",ratings:["Neutral","Friendly","Kind","Very kind"],hostile:"Hostile",amends:"making up",readers:{builtin:"built-in reader",model:"model reader"},lately:e=>`What moved ${e}`,noShifts:"No shifts are recorded here.",earlier:"Earlier shifts",later:"Later shifts",shifts:e=>e===1?"1 shift":`${e} shifts`,guests:{dials:"The dials are not shown to guests.",history:"The history is not shown to guests."},looks:{woman:"Woman",man:"Man",robot:"Robot",orb:"Orb"},talk:{start:e=>`Talk to ${e}`,stopListening:"Stop listening",interrupt:e=>`Interrupt ${e}`,heard:"Heard",type:"Type instead",message:e=>`Message to ${e}`,send:"Send",troubles:{insecure:"Browsers allow the microphone only over HTTPS, and this page came over plain HTTP. You can type instead.",refused:"The microphone is blocked. Allow it in this browser's site settings, or type instead.",no_microphone:"No microphone could be opened. You can type instead.",no_pipeline:"No voice assistant uses this character. Add one under Settings > Voice assistants.",no_speech_to_text:"This voice assistant has no speech-to-text. You can type instead.",not_heard:"No words were heard. Tap to try again.",no_sound:"The reply could not be played.",offline:"The connection to Home Assistant is lost.",failed:"That did not work."}},historyOf:e=>`${e}'s moods`,range:e=>e===1?"24 h":`${e} days`,chart:"Score, energy and warmth over time. The arrow keys move between groups of shifts.",activity:{idle:"Idle",listening:"Listening",processing:"Thinking",responding:"Speaking",away:"Walked away"},preview:{live:"Live",moods:"Moods",activity:"In a conversation",feelings:"Feelings",gestures:"Gestures",emotes:"Emotes"},cards:{portrait:{name:"portrait",description:"A live face that you can talk to, with moods, feelings and gestures."},dials:{name:"dials",description:"The place on the mood grid, and the latest shifts."},history:{name:"history",description:"A day, week or month, with the cause of each shift."}},labels:{entity:"Mood sensor",name:"Title",hair_color:"Hair",skin_color:"Skin",eye_color:"Eyes",sweater_color:"Clothes",look:"Look",talk:"Tap to talk",captions:"Captions",satellite_captions:"Captions from a satellite",pictures:"Folder of pictures",preview:"Preview buttons",days:"Period"},helpers:{look:"Leave it empty for the look that suits the character.",captions:"Shows what is heard and said on this card.",satellite_captions:"Shows what is heard and said at the satellite chosen in the Assist Moods options.",pictures:"Optional. A folder in assist_moods/emotes with a picture for each mood, such as happy.png, to show in place of the drawing.",preview:"Try each mood, feeling, gesture and emote. The real mood does not change."},problems:{look:e=>`look must be one of: ${e}.`,strays:e=>`These pictures are not named after a mood, so they never show: ${e}`,unused:e=>`The moods file does not use these emotes, so they never show: ${e}`,no_satellite:"Choose a satellite for captions under Devices & services > Assist Moods > Configure.",no_entity:"Choose the mood sensor in this card's settings.",missing:e=>`${e} does not exist. Choose the mood sensor in this card's settings.`,not_ours:e=>`${e} does not belong to Assist Moods. Choose the mood sensor in this card's settings.`,not_loaded:e=>`Waiting for ${e}. If this lasts, check Assist Moods under Devices & services.`,file:e=>`The moods file has an error, so the last good version is in use: ${e}`,image:e=>`${e} cannot be shown. Save the image again.`,unknown:e=>`The moods file names gestures or emotes that do not exist: ${e}`,pictures:e=>`There are no pictures in assist_moods/emotes/${e}.`,history:e=>`The history could not be loaded: ${e}`,colour:e=>`${e} must be a colour, such as "#7c5cc8" (in quotes) or [124, 92, 200].`,days:"days must be 1, 7 or 30."},words:{walked_away:"walked away",flirty:"cheeky"},masculineWords:{},causes:{time:"time passing",drift:"settling back",settings:"a change of settings",reset:"a reset",set_mood:"the mood was set",nudge:"a nudge",feeling:"a passing feeling",focus:"asked to focus",own_request:"a change by choice",tempo:"a quick back-and-forth",failure:"a turn that failed",command:"a command carried out",conversation:"a real conversation",clean_run:"ten turns without a failure",topic_fatigue:"the same subject again",unanswered:"a question left unanswered",talked_over:"being talked over",busy_room:"a lively chat room",weather:"a change in the weather",fresh_start:"a fresh start",homecoming:"someone came home",reunion:"a reunion",gaming:"company after a long game",kindness:"kind words",hostility:"hostile words",lively_exchange:"a lively exchange",wearing_exchange:"a wearing exchange",walked_away:"walked away after hostile words",came_back:"came back"}};var or={energy:"Energía",warmth:"Calidez",score:"Puntuación",grid:"Cuadrícula de ánimos",now:"Ahora",rest:"Punto de reposo",reset:"Restablecer",moodsOff:"Ánimos desactivados",focusing:"ánimo en pausa",backIn:e=>`vuelve en ${e}`,lastMessage:"Último mensaje",noReading:"Ninguno desde el último reinicio.",notReading:"El afecto está desactivado: no se lee nada.",ratings:["Neutro","Amable","Cariñoso","Muy cariñoso"],hostile:"Hostil",amends:"hace las paces",readers:{builtin:"lector integrado",model:"modelo de lenguaje"},lately:e=>`Lo que ha afectado a ${e}`,noShifts:"Aquí no hay cambios registrados.",earlier:"Cambios anteriores",later:"Cambios posteriores",shifts:e=>e===1?"1 cambio":`${e} cambios`,guests:{dials:"Los indicadores no se muestran a los invitados.",history:"El historial no se muestra a los invitados."},looks:{woman:"Mujer",man:"Hombre",robot:"Robot",orb:"Esfera"},talk:{start:e=>`Hablar con ${e}`,stopListening:"Dejar de escuchar",interrupt:e=>`Interrumpir a ${e}`,heard:"Oído",type:"Escribir",message:e=>`Mensaje para ${e}`,send:"Enviar",troubles:{insecure:"Los navegadores solo permiten el micrófono con HTTPS, y esta página usa HTTP. Puedes escribir en su lugar.",refused:"El micrófono está bloqueado. Permítelo en los ajustes del sitio o escribe en su lugar.",no_microphone:"No se pudo abrir ningún micrófono. Puedes escribir en su lugar.",no_pipeline:"Ningún asistente de voz usa este personaje. Añade uno en Ajustes > Asistentes de voz.",no_speech_to_text:"Este asistente de voz no tiene reconocimiento de voz. Puedes escribir en su lugar.",not_heard:"No se oyó ninguna palabra. Toca para intentarlo de nuevo.",no_sound:"No se pudo reproducir la respuesta.",offline:"Se ha perdido la conexión con Home Assistant.",failed:"No ha funcionado."}},historyOf:e=>`Ánimos de ${e}`,range:e=>e===1?"24 h":`${e} días`,chart:"Puntuación, energía y calidez en el tiempo. Las flechas pasan de un evento a otro.",activity:{idle:"En espera",listening:"Escuchando",processing:"Pensando",responding:"Hablando",away:"Se ha ido"},preview:{live:"En directo",moods:"Ánimos",activity:"En conversación",feelings:"Emociones",gestures:"Gestos",emotes:"Emotes"},cards:{portrait:{name:"retrato",description:"Una cara en directo con la que hablar, con ánimos, emociones y gestos."},dials:{name:"indicadores",description:"Su lugar en la cuadrícula de ánimos y los últimos cambios."},history:{name:"historial",description:"Su día, semana o mes, con la causa de cada cambio."}},labels:{entity:"Sensor de ánimo",name:"Título",hair_color:"Pelo",skin_color:"Piel",eye_color:"Ojos",sweater_color:"Ropa",look:"Aspecto",talk:"Tocar para hablar",captions:"Subtítulos",satellite_captions:"Subtítulos de un satélite",pictures:"Carpeta de imágenes",preview:"Botones de vista previa",days:"Periodo"},helpers:{look:"Déjalo vacío para usar el aspecto que va con el personaje.",captions:"Muestra lo que se oye y se dice en esta tarjeta.",satellite_captions:"Muestra lo que se oye y se dice en el satélite elegido en las opciones de Assist Moods.",pictures:"Opcional. Una carpeta en assist_moods/emotes con una imagen por ánimo, como happy.png, en lugar del dibujo.",preview:"Prueba cada ánimo, emoción, gesto y emote. Su ánimo real no cambia."},problems:{look:e=>`look debe ser uno de estos: ${e}.`,strays:e=>`Estas imágenes no llevan el nombre de un ánimo, así que nunca se muestran: ${e}`,unused:e=>`El archivo de ánimos no usa estos emotes, así que nunca se muestran: ${e}`,no_satellite:"Elige un satélite para los subtítulos en Dispositivos y servicios > Assist Moods > Configurar.",no_entity:"Elige su sensor de ánimo en los ajustes de esta tarjeta.",missing:e=>`${e} no existe. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_ours:e=>`${e} no pertenece a Assist Moods. Elige su sensor de ánimo en los ajustes de esta tarjeta.`,not_loaded:e=>`Esperando a ${e}. Si tarda, revisa Assist Moods en Dispositivos y servicios.`,file:e=>`El archivo de ánimos tiene un error, así que usa la última versión válida: ${e}`,image:e=>`No se puede mostrar ${e}. Guarda la imagen de nuevo.`,unknown:e=>`El archivo de ánimos nombra gestos o emotes que no existen: ${e}`,pictures:e=>`No hay imágenes en assist_moods/emotes/${e}.`,history:e=>`No se pudo cargar su historial: ${e}`,colour:e=>`${e} debe ser un color, como "#7c5cc8" (entre comillas) o [124, 92, 200].`,days:"days debe ser 1, 7 o 30."},words:{walked_away:"se ha ido",sad:"triste",annoyed:"molesta",mad:"enfadada",tired:"cansada",calm:"tranquila",focused:"concentrada",sleepy:"soñolienta",happy:"contenta",excited:"entusiasmada",cuddly:"mimosa",loving:"cariñosa",flirty:"traviesa",laughing:"riendo",surprised:"sorprendida",embarrassed:"avergonzada",touched:"conmovida",playful:"juguetona",curious:"curiosa",confused:"confundida",even:"estable",wired:"acelerada",cool:"fría",neutral:"neutra",warm:"cálida","very warm":"muy cálida",withdrawn:"retraída",cautious:"cauta",steady:"serena",engaged:"animada",heightened:"exaltada"},masculineWords:{annoyed:"molesto",mad:"enfadado",tired:"cansado",calm:"tranquilo",focused:"concentrado",sleepy:"soñoliento",happy:"contento",excited:"entusiasmado",cuddly:"mimoso",loving:"cariñoso",flirty:"travieso",surprised:"sorprendido",embarrassed:"avergonzado",touched:"conmovido",curious:"curioso",confused:"confundido",wired:"acelerado",cool:"frío",neutral:"neutro",warm:"cálido",withdrawn:"retraído",cautious:"cauto",steady:"sereno",engaged:"animado",heightened:"exaltado",playful:"juguetón","very warm":"muy cálido"},causes:{time:"el paso del tiempo",drift:"vuelta a la calma",settings:"un cambio de ajustes",reset:"un restablecimiento",set_mood:"se fijó su ánimo",nudge:"un empujoncito",feeling:"una emoción pasajera",focus:"se le pidió concentrarse",own_request:"a petición suya",tempo:"un intercambio rápido",failure:"una petición fallida",command:"una orden cumplida",conversation:"una conversación de verdad",clean_run:"diez peticiones sin fallos",topic_fatigue:"otra vez el mismo tema",unanswered:"una pregunta sin respuesta",talked_over:"una interrupción",busy_room:"un chat animado",weather:"un cambio de tiempo",fresh_start:"un nuevo comienzo",homecoming:"alguien ha vuelto a casa",reunion:"un reencuentro",gaming:"compañía tras una larga partida",kindness:"palabras amables",hostility:"palabras hirientes",lively_exchange:"una charla animada",wearing_exchange:"una charla agotadora",walked_away:"se fue tras palabras hirientes",came_back:"ha vuelto"}};var nr={energy:"Énergie",warmth:"Chaleur",score:"Score",grid:"Grille des humeurs",now:"Maintenant",rest:"Point de repos",reset:"Réinitialiser",moodsOff:"Humeurs désactivées",focusing:"humeur en pause",backIn:e=>`de retour dans ${e}`,lastMessage:"Dernier message",noReading:"Aucun depuis le dernier redémarrage.",notReading:"L'affection est désactivée : rien n'est lu.",ratings:["Neutre","Aimable","Gentil","Très gentil"],hostile:"Hostile",amends:"réconciliation",readers:{builtin:"lecteur intégré",model:"modèle de langage"},lately:e=>`Ce qui a touché ${e}`,noShifts:"Aucun changement n'est enregistré ici.",earlier:"Changements précédents",later:"Changements suivants",shifts:e=>e===1?"1 changement":`${e} changements`,guests:{dials:"Les cadrans ne sont pas montrés aux invités.",history:"L'historique n'est pas montré aux invités."},looks:{woman:"Femme",man:"Homme",robot:"Robot",orb:"Sphère"},talk:{start:e=>`Parler à ${e}`,stopListening:"Arrêter l'écoute",interrupt:e=>`Interrompre ${e}`,heard:"Entendu",type:"Écrire",message:e=>`Message pour ${e}`,send:"Envoyer",troubles:{insecure:"Les navigateurs n'autorisent le micro qu'en HTTPS, et cette page est en HTTP. Vous pouvez écrire à la place.",refused:"Le micro est bloqué. Autorisez-le dans les réglages du site, ou écrivez à la place.",no_microphone:"Aucun micro n'a pu être ouvert. Vous pouvez écrire à la place.",no_pipeline:"Aucun assistant vocal n'utilise ce personnage. Ajoutez-en un dans Paramètres > Assistants vocaux.",no_speech_to_text:"Cet assistant vocal n'a pas de reconnaissance vocale. Vous pouvez écrire à la place.",not_heard:"Aucun mot n'a été entendu. Touchez pour réessayer.",no_sound:"La réponse n'a pas pu être lue.",offline:"La connexion à Home Assistant est perdue.",failed:"Cela n'a pas fonctionné."}},historyOf:e=>`Humeurs de ${e}`,range:e=>e===1?"24 h":`${e} jours`,chart:"Score, énergie et chaleur au fil du temps. Les flèches passent d'un événement à l'autre.",activity:{idle:"En veille",listening:"À l'écoute",processing:"Réfléchit",responding:"Parle",away:"Boude"},preview:{live:"En direct",moods:"Humeurs",activity:"En conversation",feelings:"Émotions",gestures:"Gestes",emotes:"Émoticônes"},cards:{portrait:{name:"portrait",description:"Un visage en direct à qui parler, avec humeurs, émotions et gestes."},dials:{name:"cadrans",description:"Sa place sur la grille des humeurs, et les derniers changements."},history:{name:"historique",description:"Sa journée, sa semaine ou son mois, avec la cause de chaque changement."}},labels:{entity:"Capteur d'humeur",name:"Titre",hair_color:"Cheveux",skin_color:"Peau",eye_color:"Yeux",sweater_color:"Vêtements",look:"Apparence",talk:"Toucher pour parler",captions:"Sous-titres",satellite_captions:"Sous-titres d'un satellite",pictures:"Dossier d'images",preview:"Boutons d'aperçu",days:"Période"},helpers:{look:"Laissez vide pour l'apparence qui convient au personnage.",captions:"Affiche ce qui est entendu et dit sur cette carte.",satellite_captions:"Affiche ce qui est entendu et dit sur le satellite choisi dans les options d'Assist Moods.",pictures:"Facultatif. Un dossier dans assist_moods/emotes avec une image par humeur, comme happy.png, à la place du dessin.",preview:"Essayez chaque humeur, émotion, geste et émoticône. Sa vraie humeur ne change pas."},problems:{look:e=>`look doit valoir : ${e}.`,strays:e=>`Ces images ne portent pas le nom d'une humeur et ne s'affichent donc jamais : ${e}`,unused:e=>`Le fichier des humeurs n'utilise pas ces émoticônes, qui ne s'affichent donc jamais : ${e}`,no_satellite:"Choisissez un satellite pour les sous-titres dans Appareils et services > Assist Moods > Configurer.",no_entity:"Choisissez son capteur d'humeur dans les réglages de cette carte.",missing:e=>`${e} n'existe pas. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_ours:e=>`${e} n'appartient pas à Assist Moods. Choisissez son capteur d'humeur dans les réglages de cette carte.`,not_loaded:e=>`En attente de ${e}. Si cela dure, vérifiez Assist Moods dans Appareils et services.`,file:e=>`Le fichier des humeurs contient une erreur ; la dernière version valide est utilisée : ${e}`,image:e=>`Impossible d'afficher ${e}. Enregistrez l'image à nouveau.`,unknown:e=>`Le fichier des humeurs cite des gestes ou des émoticônes inconnus : ${e}`,pictures:e=>`Il n'y a aucune image dans assist_moods/emotes/${e}.`,history:e=>`Impossible de charger son historique : ${e}`,colour:e=>`${e} doit être une couleur, comme "#7c5cc8" (entre guillemets) ou [124, 92, 200].`,days:"days doit valoir 1, 7 ou 30."},words:{walked_away:"boude",sad:"triste",annoyed:"agacée",mad:"furieuse",tired:"fatiguée",calm:"calme",focused:"concentrée",sleepy:"somnolente",happy:"joyeuse",excited:"enthousiaste",cuddly:"câline",loving:"affectueuse",flirty:"espiègle",laughing:"hilare",surprised:"surprise",embarrassed:"gênée",touched:"émue",playful:"joueuse",curious:"curieuse",confused:"perplexe",even:"posée",wired:"survoltée",cool:"froide",neutral:"neutre",warm:"chaleureuse","very warm":"tendre",withdrawn:"renfermée",cautious:"prudente",steady:"stable",engaged:"impliquée",heightened:"exaltée"},masculineWords:{annoyed:"agacé",mad:"furieux",tired:"fatigué",focused:"concentré",sleepy:"somnolent",happy:"joyeux",cuddly:"câlin",loving:"affectueux",surprised:"surpris",embarrassed:"gêné",touched:"ému",playful:"joueur",curious:"curieux",even:"posé",wired:"survolté",cool:"froid",warm:"chaleureux",withdrawn:"renfermé",cautious:"prudent",engaged:"impliqué",heightened:"exalté"},causes:{time:"le temps qui passe",drift:"retour au calme",settings:"un changement de réglages",reset:"une réinitialisation",set_mood:"son humeur a été définie",nudge:"un coup de pouce",feeling:"une émotion passagère",focus:"une demande de concentration",own_request:"sa propre demande",tempo:"un échange rapide",failure:"une demande qui a échoué",command:"une commande exécutée",conversation:"une vraie conversation",clean_run:"dix demandes sans échec",topic_fatigue:"encore le même sujet",unanswered:"une question sans réponse",talked_over:"on lui a coupé la parole",busy_room:"un salon animé",weather:"un changement de temps",fresh_start:"un nouveau départ",homecoming:"quelqu'un est rentré",reunion:"des retrouvailles",gaming:"de la compagnie après une longue partie",kindness:"des mots gentils",hostility:"des mots blessants",lively_exchange:"un échange stimulant",wearing_exchange:"un échange épuisant",walked_away:"départ après des mots blessants",came_back:"de retour"}};var ir={energy:"Energie",warmth:"Warmte",score:"Score",grid:"Stemmingsraster",now:"Nu",rest:"Rustpunt",reset:"Herstellen",moodsOff:"Stemmingen staan uit",focusing:"stemming gepauzeerd",backIn:e=>`terug over ${e}`,lastMessage:"Laatste bericht",noReading:"Geen sinds de laatste herstart.",notReading:"Genegenheid staat uit, dus er wordt niets gelezen.",ratings:["Neutraal","Vriendelijk","Lief","Heel lief"],hostile:"Vijandig",amends:"goedmaken",readers:{builtin:"ingebouwde lezer",model:"taalmodel"},lately:e=>`Wat ${e} raakte`,noShifts:"Hier zijn geen verschuivingen vastgelegd.",earlier:"Eerdere verschuivingen",later:"Latere verschuivingen",shifts:e=>e===1?"1 verschuiving":`${e} verschuivingen`,guests:{dials:"De meters worden niet aan gasten getoond.",history:"De geschiedenis wordt niet aan gasten getoond."},looks:{woman:"Vrouw",man:"Man",robot:"Robot",orb:"Bol"},talk:{start:e=>`Praat met ${e}`,stopListening:"Stop met luisteren",interrupt:e=>`Onderbreek ${e}`,heard:"Gehoord",type:"Typen",message:e=>`Bericht aan ${e}`,send:"Versturen",troubles:{insecure:"Browsers staan de microfoon alleen toe via HTTPS, en deze pagina kwam via HTTP. Je kunt wel typen.",refused:"De microfoon is geblokkeerd. Sta hem toe in de site-instellingen van de browser, of typ je bericht.",no_microphone:"Er kon geen microfoon worden geopend. Je kunt wel typen.",no_pipeline:"Geen spraakassistent gebruikt dit personage. Voeg er een toe bij Instellingen > Spraakassistenten.",no_speech_to_text:"Deze spraakassistent heeft geen spraakherkenning. Je kunt wel typen.",not_heard:"Er zijn geen woorden gehoord. Tik om het opnieuw te proberen.",no_sound:"Het antwoord kon niet worden afgespeeld.",offline:"De verbinding met Home Assistant is verbroken.",failed:"Dat is niet gelukt."}},historyOf:e=>`Stemmingen van ${e}`,range:e=>e===1?"24 uur":`${e} dagen`,chart:"Score, energie en warmte door de tijd. De pijltjestoetsen gaan van gebeurtenis naar gebeurtenis.",activity:{idle:"Paraat",listening:"Luistert",processing:"Denkt na",responding:"Spreekt",away:"Weggelopen"},preview:{live:"Live",moods:"Stemmingen",activity:"In gesprek",feelings:"Gevoelens",gestures:"Gebaren",emotes:"Emotes"},cards:{portrait:{name:"portret",description:"Een gezicht om mee te praten, live, met stemmingen, gevoelens en gebaren."},dials:{name:"meters",description:"De plek in het stemmingsraster en de laatste verschuivingen."},history:{name:"geschiedenis",description:"Een dag, week of maand, met de oorzaak van elke verschuiving."}},labels:{entity:"Stemmingssensor",name:"Titel",hair_color:"Haar",skin_color:"Huid",eye_color:"Ogen",sweater_color:"Kleding",look:"Uiterlijk",talk:"Tik om te praten",captions:"Ondertitels",satellite_captions:"Ondertitels van een satelliet",pictures:"Map met afbeeldingen",preview:"Voorbeeldknoppen",days:"Periode"},helpers:{look:"Laat leeg voor het uiterlijk dat bij het personage past.",captions:"Toont wat er op deze kaart wordt gehoord en gezegd.",satellite_captions:"Toont wat er wordt gehoord en gezegd bij de satelliet die in de opties van Assist Moods is gekozen.",pictures:"Optioneel. Een map in assist_moods/emotes met een afbeelding per stemming, zoals happy.png, in plaats van de tekening.",preview:"Probeer elke stemming, elk gevoel, gebaar en emote. De echte stemming verandert niet."},problems:{look:e=>`look moet een van deze waarden zijn: ${e}.`,strays:e=>`Deze afbeeldingen heten niet naar een stemming en verschijnen dus nooit: ${e}`,unused:e=>`Het stemmingenbestand gebruikt deze emotes niet, dus ze verschijnen nooit: ${e}`,no_satellite:"Kies een satelliet voor ondertitels bij Apparaten en diensten > Assist Moods > Configureren.",no_entity:"Kies de stemmingssensor in de instellingen van deze kaart.",missing:e=>`${e} bestaat niet. Kies de stemmingssensor in de instellingen van deze kaart.`,not_ours:e=>`${e} hoort niet bij Assist Moods. Kies de stemmingssensor in de instellingen van deze kaart.`,not_loaded:e=>`Wachten op ${e}. Duurt dit lang, controleer dan Assist Moods bij Apparaten en diensten.`,file:e=>`Het stemmingenbestand bevat een fout, dus de laatste goede versie wordt gebruikt: ${e}`,image:e=>`${e} kan niet worden getoond. Sla de afbeelding opnieuw op.`,unknown:e=>`Het stemmingenbestand noemt gebaren of emotes die niet bestaan: ${e}`,pictures:e=>`Er staan geen afbeeldingen in assist_moods/emotes/${e}.`,history:e=>`De geschiedenis kon niet worden geladen: ${e}`,colour:e=>`${e} moet een kleur zijn, zoals "#7c5cc8" (tussen aanhalingstekens) of [124, 92, 200].`,days:"days moet 1, 7 of 30 zijn."},words:{walked_away:"weggelopen",sad:"verdrietig",annoyed:"geërgerd",mad:"boos",tired:"moe",calm:"kalm",focused:"gefocust",sleepy:"slaperig",happy:"blij",excited:"opgetogen",cuddly:"knuffelig",loving:"liefdevol",flirty:"ondeugend",laughing:"lachend",surprised:"verrast",embarrassed:"verlegen",touched:"ontroerd",playful:"speels",curious:"nieuwsgierig",confused:"verward",even:"gelijkmatig",wired:"opgeladen",cool:"koel",neutral:"neutraal",warm:"warm","very warm":"heel warm",withdrawn:"teruggetrokken",cautious:"voorzichtig",steady:"stabiel",engaged:"betrokken",heightened:"uitgelaten"},masculineWords:{},causes:{time:"het verstrijken van de tijd",drift:"tot rust gekomen",settings:"gewijzigde instellingen",reset:"hersteld",set_mood:"de stemming is ingesteld",nudge:"een duwtje",feeling:"een vluchtig gevoel",focus:"gevraagd zich te concentreren",own_request:"op eigen verzoek",tempo:"snel heen en weer",failure:"een mislukt verzoek",command:"een uitgevoerde opdracht",conversation:"een echt gesprek",clean_run:"tien verzoeken zonder fout",topic_fatigue:"weer hetzelfde onderwerp",unanswered:"een onbeantwoorde vraag",talked_over:"in de rede gevallen",busy_room:"een levendige chat",weather:"een weersomslag",fresh_start:"een frisse start",homecoming:"iemand is thuisgekomen",reunion:"een weerzien",gaming:"gezelschap na lang gamen",kindness:"lieve woorden",hostility:"kwetsende woorden",lively_exchange:"een levendig gesprek",wearing_exchange:"een vermoeiend gesprek",walked_away:"weggelopen na kwetsende woorden",came_back:"teruggekomen"}};var lr={de:rr,en:fs,es:or,fr:nr,nl:ir},ar=e=>lr[e.slice(0,2)]??fs;function gs(e,{pronouns:t,labels:s={}}={},r="en"){let o=ar(e),n=t!=="he"&&t!=="they";return{...o,words:n?o.words:{...o.words,...o.masculineWords},moodLabels:s,ownReasons:n&&o===ar(r)}}var H=()=>gs(document.documentElement.lang),$s=(e,t)=>Object.hasOwn(e,t)?e[t]:void 0,q=(e,t)=>$s(e.words,t)??t,R=(e,t)=>$s(e.moodLabels,t)??q(e,t);function wt(e,t){let{cause:s,reason:r=""}=t,o=Object.values(lr).some(({causes:i})=>i.nudge===r);if(s==="nudge"&&!o)return r;let n=e.ownReasons&&r||$s(e.causes,s)||r;return n.charAt(0).toUpperCase()+n.slice(1)}var _e=(e,t,s)=>e.toLocaleString(s,{signDisplay:"exceptZero",minimumFractionDigits:t,maximumFractionDigits:t});var cr=new WeakMap,kt=class e{constructor(t,s){this.connection=t;this.entity=s;this.connections=0;this.skew=0;this.listeners=new Set;this.reconnected=()=>this.subscribe()}static of(t,s){let r=cr.get(t)??new Map,o=r.get(s)??new e(t,s);return cr.set(t,r.set(s,o)),o}get time(){return Date.now()+this.skew}listen(t){return this.listeners.add(t),this.cancel||(this.connection.addEventListener("ready",this.reconnected),this.subscribe()),()=>{this.listeners.delete(t),!this.listeners.size&&(this.connection.removeEventListener("ready",this.reconnected),this.cancel?.(),this.cancel=void 0)}}subscribe(){this.cancel?.();let t=!0,s,r=this.connection.subscribeMessage(o=>t&&this.receive(o),{type:"assist_moods/subscribe",entity_id:this.entity},{resubscribe:!1});this.cancel=()=>{t=!1,clearTimeout(s),r.then(o=>o()).catch(()=>{})},r.catch(o=>{if(!t)return;let n=o?.code==="invalid_format"||o?.code==="unauthorized";this.receive({sent:this.time,problem:n?"missing":"not_loaded"}),n||(s=setTimeout(()=>this.subscribe(),2e3))})}receive({sent:t,problem:s,moment:r,...o}){this.skew=t-Date.now(),s==="not_loaded"&&this.view?this.grace??=setTimeout(()=>this.show(s),5e3):this.show(s,o,r)}show(t,s,r){clearTimeout(this.grace),this.grace=void 0,this.problem=t,s?.art&&s.character&&this.connections++,this.view=t?void 0:{...this.view,...s};for(let o of this.listeners)o(r)}};function Me(...e){let t={filter:{integration:"assist_moods",domain:"sensor",device_class:"enum"}},s=r=>o=>r[o.name];return{schema:[{name:"entity",required:!0,selector:{entity:t}},{name:"name",selector:{text:{}}},...e],computeLabel:s(H().labels),computeHelper:s(H().helpers)}}var U=(e,t="warning")=>f`<ha-alert alert-type=${t}>${e}</ha-alert>`,D=class extends I{constructor(){super(...arguments);this.redraws=0;this.redraw=()=>{this.redraws++}}static getStubConfig(s){return{entity:Object.keys(s.entities).find(r=>bt(s,r))??""}}setConfig(s){this.config=s}get text(){return gs(this.hass.locale.language,this.feed?.view?.character,this.hass.config.language)}received(s){this.redraw()}connectedCallback(){super.connectedCallback(),this.redraw()}disconnectedCallback(){super.disconnectedCallback(),this.follow(void 0)}shouldUpdate(s){if(!this.hass||!this.config)return!1;let r=s.get("hass");return!r||s.size>1?!0:r.locale!==this.hass.locale||r.connection!==this.hass.connection}willUpdate(s){let{entity:r}=this.config;this.follow(r&&this.isConnected?kt.of(this.hass.connection,r):void 0)}follow(s){s!==this.feed&&(this.stopListening?.(),this.feed=s,this.stopListening=s?.listen(r=>this.received(r)))}render(){let{view:s,problem:r}=this.feed??{},{entity:o}=this.config,{problems:n}=this.text;return o?r?f`<ha-card>${U(n[r](o))}</ha-card>`:f`<ha-card aria-busy=${!s}>${s?this.renderView(s):m}</ha-card>`:f`<ha-card>${U(n.no_entity,"info")}</ha-card>`}static{this.sharedStyles=S`
    :host { display: block; height: 100%; }
    ha-card {
      display: flex;
      flex-direction: column;
      height: 100%;
      overflow: hidden;
      container-type: inline-size;
    }
    ha-card[aria-busy="true"] { min-height: 200px; }
    ha-alert { display: block; margin: 8px; overflow-wrap: anywhere; }
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 4px 12px;
      padding: 12px 16px;
    }
    h2 { margin: 0; font-size: 1.25em; font-weight: 500; overflow-wrap: anywhere; }
    h3 { margin: 0 0 4px; font-size: 0.86em; font-weight: 500; color: var(--secondary-text-color); }
    p { margin: 0; }
    .quiet { color: var(--secondary-text-color); }
    .buttons { display: flex; flex-wrap: wrap; gap: 6px; }
    button {
      min-height: 36px;
      padding: 0 14px;
      border: 1px solid var(--divider-color);
      border-radius: 18px;
      background: none;
      color: var(--primary-text-color);
      font: inherit;
      cursor: pointer;
    }
    button.icon { display: grid; flex: none; place-items: center; width: 44px; height: 44px; padding: 0; border-radius: 22px; }
    .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    button:hover { background: var(--secondary-background-color); }
    button[aria-pressed="true"] {
      border-color: var(--primary-color);
      background: rgba(var(--rgb-primary-color), 0.16);
    }
    :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 1px; }
    @media (prefers-reduced-motion: reduce) { * { transition: none !important; } }
  `}};w([L({attribute:!1})],D.prototype,"hass",2),w([L({attribute:!1})],D.prototype,"config",2),w([O()],D.prototype,"redraws",2);var v=(e,t=0,s=1)=>Math.min(s,Math.max(t,e)),$=(e,t,s)=>e+(t-e)*s;function g(e,t,s){let r=v((e-t)/(s-t));return r*r*(3-2*r)}var Qe=["hair","skin","eye","sweater"],hr=[42,24,40],xt=[255,248,240],Se=(e,t,s)=>[$(e[0],t[0],s),$(e[1],t[1],s),$(e[2],t[2],s)],We=(e,t)=>[e[0]*t[0],e[1]*t[1],e[2]*t[2]],j=(e,t=1)=>`rgba(${e.map(Math.round).join(",")},${t})`;function _t(e){let t=typeof e=="string"&&/^#?(\w\w)(\w\w)(\w\w)$/.exec(e.trim()),s=t?t.slice(1).map(o=>+`0x${o}`):e,r=o=>typeof o=="number"&&o>=0&&o<=255;return Array.isArray(s)&&s.length===3&&s.every(r)?s:void 0}function Ae(e){return{base:j(e),light:j(Se(e,xt,.22)),pale:j(Se(e,xt,.65)),shade:j(We(e,[.88,.79,.8])),deep:j(We(e,[.72,.58,.62])),line:j(Se(We(e,[.56,.42,.46]),hr,.15))}}function pr({hair:e,skin:t,eye:s,sweater:r},o){return{hair:{...Ae(e),sheen:j(Se(We(e,[1.7,1.6,1.5]),xt,.06))},skin:Ae(t),lips:Ae(Se(We(t,[.9,.62,.66]),[190,70,80],.25)),eye:Ae(s),sweater:Ae(r),mood:Ae(o),line:j(hr),cream:j(xt)}}var en=[[[84,124,196],[196,136,104],[232,72,64]],[[132,142,170],[78,190,176],[58,160,236]],[[122,116,226],[150,206,92],[255,164,44]],[[186,132,220],[252,138,122],[236,104,164]]],tn=[-.45,.08,.55],sn=[-.45,.08,.5,.8];function dr(e,t,s){return t.reduce((r,o,n)=>{let[i=0,a=1]=e.slice(n-1);return Se(r,o,v((s-i)/(a-i)))})}var Ce=({energy:e,warmth:t})=>dr(sn,en.map(s=>dr(tn,s,e)),t);function Mt({edges:e},t){let s=[-1,...e,1],r=s.slice(1).map((o,n)=>v((t-(s[n]??-1))/(o-(s[n]??-1)||1)));return 100*r.reduce((o,n)=>o+n)/r.length}function ur({edges:e},t){return((e[t-1]??-1)+(e[t]??1))/2}function mr({character:e,now:t,recent:s},r,o){let{energy:n,warmth:i,grid:a}=e,l=y=>({x:`${Mt(n,y.energy)}%`,y:`${100-Mt(i,y.warmth)}%`}),c=[...s,r].map(l),[h,d]=[l(r),l(r.rest)],u=a.map((y,b)=>y.map((A,_)=>{let x=_===r.energy_band&&b===r.warmth_band,C=Ce({energy:ur(n,_),warmth:ur(i,b)});return f`<div class="cell ${x?"current":""}" style=${N({background:j(C,x?.6:.2)})}>${R(o,e.shown_as[A]??A)}</div>`}));return f`
    <div class="grid" role="img" aria-label="${o.grid}: ${R(o,t.mood)}"
      style=${N({gridTemplateColumns:`repeat(${n.words.length}, minmax(0, 1fr))`})}>
      ${u.reverse()}
      <svg>
        ${c.slice(1).map((y,b)=>{let A=c[b]??y;return p`<g class="trail" opacity=${.12+.5*(b+1)/c.length}>
            <line x1=${A.x} y1=${A.y} x2=${y.x} y2=${y.y} /><circle cx=${A.x} cy=${A.y} r="2" />
          </g>`})}
      </svg>
      <i class="rest" style=${N({left:d.x,top:d.y})}></i>
      <i class="here" style=${N({left:h.x,top:h.y})}></i>
    </div>
    <p class="key quiet" aria-hidden="true">
      <span><i class="here"></i>${o.now}</span><span><i class="rest"></i>${o.rest}</span>
    </p>`}var fr=S`
  .grid { position: relative; display: grid; grid-auto-rows: minmax(46px, 1fr); flex: 1; direction: ltr; }
  .cell {
    margin: 1.5px;
    padding: 3px 7px;
    border-radius: 8px;
    overflow: hidden;
    font-size: 0.86em;
    text-overflow: ellipsis;
    white-space: nowrap;
    transition: background 0.6s;
  }
  .current { font-weight: 700; }
  .grid svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
  .trail { stroke: var(--primary-text-color); fill: var(--primary-text-color); stroke-width: 1.5; }
  i { display: inline-block; box-sizing: border-box; border-radius: 50%; }
  .grid i { position: absolute; translate: -50% -50%; transition: left 0.6s, top 0.6s; }
  .here { width: 14px; height: 14px; border: 2px solid var(--card-background-color); background: var(--primary-text-color); }
  .rest { width: 22px; height: 22px; border: 1.5px dashed var(--primary-text-color); }
  .key { display: flex; justify-content: center; gap: 14px; margin-top: 4px; font-size: 0.8em; }
  .key span { display: flex; align-items: center; gap: 4px; }
  .key .rest { width: 13px; height: 13px; }
`;var At=6e4,Ze=60*At,gr=24*Ze,rn=["time","drift","now"],St=e=>!rn.includes(e.cause),$r=e=>e.map((t,s)=>({...t,at:Date.parse(t.time),shift:t.shift??t.score-(e[s-1]??t).score}));function yr(e,t){let s=e.findLast(o=>o.at<t),r=e.filter(o=>o.at>=t);return s?[{...s,at:t,cause:"time"},...r]:r}var br=e=>e.flatMap((t,s)=>{let r=e[s-1];return r&&St(t)?[{...r,at:t.at},t]:[t]});function vr(e,t,s){let r=t-(e[0]?.at??t);return t-(s===1?v(r,10*At,gr):s*gr)}function ys(e,t){let s=e.filter((r,o)=>r.mood!==e[o-1]?.mood);return s.map(({mood:r,at:o},n)=>({mood:r,from:o,to:s[n+1]?.at??t}))}function wr(e,t,s){let r=new Map;for(let n of e){let i=Math.floor(n.at/t),[a,l]=r.get(i)??[n,n];r.set(i,[s(n)<s(a)?n:a,s(n)>=s(l)?n:l])}let o=new Set([e[0],e.at(-1),...[...r.values()].flat()]);return e.filter(n=>o.has(n))}function kr(e,t){let s=[];for(let r of e.filter(St)){let o=s.at(-1);o&&r.at-o.first.at<t?(o.points.push(r),o.last=r):s.push({points:[r],first:r,last:r})}return s}function xr(e,t){let s=new Map;for(let{mood:r,from:o,to:n}of ys(e,t))r&&s.set(r,(s.get(r)??0)+n-o);return[...s].sort((r,o)=>o[1]-r[1]).map(([r])=>r)}function _r(e,t,s,r){let o=(t-e)/Ze,n=[5,15,30].find(d=>o*60/d<=s&&o<3);if(n){let d=n*At,u=Math.ceil(e/d);return Array.from({length:Math.floor(t/d)-u+1},(y,b)=>(u+b)*d)}let i=[1,2,3,4,6,12].find(d=>o/d<=s)??24,a=[],l=(d,u)=>Number(r.formatToParts(d).find(y=>y.type===u)?.value),c=Math.ceil(e/Ze)*Ze;for(let d=c-l(c,"minute")*At;d<=t;d+=Ze)d>=e&&l(d,"hour")%(o>48?24:i)===0&&a.push(d);let h=Math.ceil(a.length/s);return a.filter((d,u)=>(a.length-1-u)%h===0)}var Mr=.56;function bs(e,t){let s=[],r=Math.round(t);for(let o of e.filter(St).reverse()){Math.abs(o.score-r)>Mr&&(s.push({from:Math.round(o.score),to:r}),r=Math.round(o.score));let n=o.shift?Math.round(o.score-o.shift):r;s.push({change:o,from:n,to:r}),r=n}return s}function Ye({points:e,last:t},s){let r=bs(e,Math.abs(t.score-s)>Mr?t.score:s);return{shifts:r,from:r.at(-1)?.from??0,to:r[0]?.to??0}}var vs=({from:e,to:t})=>t>e?"up":t<e?"down":"level";function Ke(e,t){let s=xe(e,{day:"numeric",month:"short"}),r=xe(e,{hour:"numeric",minute:"2-digit"});return o=>{let n=Date.parse(o),i=s.format(n);return i===s.format(t)?r.format(n):`${i}, ${r.format(n)}`}}function Ct(e,t,s,r,o=!1){let n=Ke(t,r);return f`<ol>
    ${e.map(i=>{let{change:a,from:l,to:c}=i,h=o&&a?[a.area,R(s,a.mood)].filter(Boolean):[];return f`<li class=${a?"event":"quiet"}>
        <b class=${vs(i)}>${_e(c-l,0,t.locale.language)}</b>
        <span>${wt(s,a??{cause:"drift"})}<span class="quiet">${h.map(d=>` · ${d}`)}</span></span>
        <time class="quiet">${a?n(a.time):""}</time>
      </li>`})}
  </ol>`}var Et=S`
  ol { margin: 0; padding: 0; list-style: none; }
  li { display: flex; gap: 8px; }
  li b { flex: none; width: 2.1em; font-weight: 500; text-align: end; font-variant-numeric: tabular-nums; }
  li > span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .up { color: var(--success-color); }
  .down { color: var(--error-color); }
  .level { color: var(--secondary-text-color); }
  @container (max-width: 240px) { li { gap: 4px; font-size: 0.86em; } time { display: none; } }
`;var on=["energy","warmth"],Ee=class extends D{static getConfigForm(){return Me()}getCardSize(){return 9}getGridOptions(){return{columns:12,min_columns:6}}renderView(t){let{text:s}=this,{character:r,settings:o,now:n,details:i}=t,a=n.back_at?q(s,"walked_away"):R(s,n.mood),l=i&&`${i.score}, ${q(s,i.score_band)}`,c=[a,l].filter(Boolean).join(" · ");return f`
      <header>
        <div>
          <h2>${this.config.name||r.name}</h2>
          <p class="quiet" role="status">${o.moods?c:s.moodsOff}</p>
        </div>
        ${i?f`<button @click=${()=>this.reset(r.agent)}>${s.reset}</button>`:m}
      </header>
      ${i?m:U(s.guests.dials,"info")}
      ${i?.file_error?U(s.problems.file(i.file_error),"error"):m}
      ${this.failure?U(this.failure,"error"):m}
      ${o.moods&&i?f`<div class="body">
              <div class="map">${mr(t,i,s)}</div>
              <div class="dials">${on.map(h=>this.renderDial(t,i,h))}</div>
              <section class="reading">${this.renderReading(t,i)}</section>
              <section class="lately">${this.renderLately(t,i)}</section>
            </div>`:m}`}renderDial({character:t},s,r){let{text:o}=this,n=t[r],i=s[`${r}_band`],a=_e(s[r],2,this.hass.locale.language);return f`
      <div class="dial ${r}" role="meter" aria-label=${o[r]} aria-valuemin="-1" aria-valuemax="1"
        aria-valuenow=${s[r]} aria-valuetext="${a}, ${q(o,n.words[i]??"")}">
        <h3>${o[r]}<span>${a}</span></h3>
        <div class="bands">
          ${n.words.map((l,c)=>f`<span class=${c===i?"current":""}>${q(o,l)}</span>`)}
          <i class="here" style=${N({left:`${Mt(n,s[r])}%`})}></i>
        </div>
      </div>`}renderReading({settings:t},{reading:s}){let{text:r}=this;if(!t.affection||!s){let i=t.affection?r.noReading:r.notReading;return f`<h3>${r.lastMessage}</h3><p class="quiet">${i}</p>`}let o=[s.hostile?r.hostile:r.ratings[s.rating],s.amends&&r.amends,s.feeling&&q(r,s.feeling)],n=Ke(this.hass,this.feed?.time??0)(s.time);return f`<h3>${r.lastMessage}<time>${n}</time></h3><p>
      <span class="hearts" role="img" aria-label="${s.rating}/3">${[1,2,3].map(i=>f`<ha-icon icon=${i<=s.rating?"mdi:heart":"mdi:heart-outline"}></ha-icon>`)}</span>
      ${o.filter(Boolean).join(" · ")} <span class="quiet">(${r.readers[s.source]})</span>
    </p>`}renderLately({character:t,recent:s},{score:r}){let{text:o,hass:n,feed:i}=this,a=o.lately(t.name),l=bs(s,r),c=l.at(-1);return c?f`
      <h3>${a}<span>${c.from} → ${r}</span></h3>
      <div class="shifts" role="group" tabindex="0" aria-label=${a}>
        ${Ct(l,n,o,i?.time??0)}
      </div>`:f`<h3>${a}</h3><p class="quiet">${o.noShifts}</p>`}async reset(t){this.failure=void 0;try{await this.hass.connection.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"reset",target:{entity_id:t}})}catch(s){this.failure=vt(s)}}};Ee.styles=[D.sharedStyles,fr,Et,S`
      @container (min-width: 241px) { header { flex-wrap: nowrap; } }
      @container (max-width: 240px) { .cell { padding: 3px; font-size: 0.72em; } }
      .body { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1; gap: 10px 20px; padding: 0 16px 14px; overflow-y: auto; }
      .map { display: flex; flex-direction: column; }
      .dials { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr)); gap: 10px 16px; }
      @container (min-width: 620px) {
        .body { grid-template-columns: 1fr 1fr; }
        .map { grid-row: span 3; }
      }
      h3 { display: flex; justify-content: space-between; gap: 8px; }
      h3 > * { white-space: nowrap; }
      .dial h3 span { color: var(--primary-text-color); font-variant-numeric: tabular-nums; }
      .energy { --dial: var(--orange-color); }
      .warmth { --dial: var(--pink-color); }
      .bands { position: relative; display: flex; gap: 2px; font-size: 0.76em; direction: ltr; }
      .bands span { flex: 1; min-width: 0; overflow: hidden; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
      .bands span::before { content: ""; display: block; height: 8px; margin-bottom: 3px; border-radius: 4px; background: var(--dial); opacity: 0.25; }
      .bands .current::before { opacity: 1; }
      .bands i { position: absolute; top: -3px; translate: -50%; transition: left 0.6s; }
      .hearts { color: var(--pink-color); --mdc-icon-size: 17px; }
      .shifts { max-height: 8.8em; overflow-y: auto; }
    `],w([O()],Ee.prototype,"failure",2),Ee=w([B("assist-moods-dials")],Ee);var{I:rl}=Js;var Ar=e=>e.strings===void 0;var nn={},Sr=(e,t=nn)=>e._$AH=t;var Te=ue(class extends se{constructor(){super(...arguments),this.key=m}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(Sr(e),this.key=t),s}});var Xe=(e,t)=>{let s=e._$AN;if(s===void 0)return!1;for(let r of s)r._$AO?.(t,!1),Xe(r,t);return!0},Tt=e=>{let t,s;do{if((t=e._$AM)===void 0)break;s=t._$AN,s.delete(e),e=t}while(s?.size===0)},Cr=e=>{for(let t;t=e._$AM;e=t){let s=t._$AN;if(s===void 0)t._$AN=s=new Set;else if(s.has(e))break;s.add(e),cn(t)}};function an(e){this._$AN!==void 0?(Tt(this),this._$AM=e,Cr(this)):this._$AM=e}function ln(e,t=!1,s=0){let r=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(t)if(Array.isArray(r))for(let n=s;n<r.length;n++)Xe(r[n],!1),Tt(r[n]);else r!=null&&(Xe(r,!1),Tt(r));else Xe(this,e)}var cn=e=>{e.type==yt.CHILD&&(e._$AP??=ln,e._$AQ??=an)},Pt=class extends se{constructor(){super(...arguments),this._$AN=void 0}_$AT(t,s,r){super._$AT(t,s,r),Cr(this),this.isConnected=t._$AU}_$AO(t,s=!0){t!==this.isConnected&&(this.isConnected=t,t?this.reconnected?.():this.disconnected?.()),s&&(Xe(this,t),Tt(this))}setValue(t){if(Ar(this._$Ct))this._$Ct._$AI(t,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=t,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var ws=new WeakMap,Er=ue(class extends Pt{render(e){return m}update(e,[t]){let s=t!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),m}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,s=ws.get(t);s===void 0&&(s=new WeakMap,ws.set(t,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?ws.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var[Je,Lt]=[26,8],ks=22,xs=24,dn=170,hn=6.4,pn={up:"M0-7L-7 5H7Z",down:"M0 7L-7-5H7Z",level:"M0-6L6 0 0 6-6 0Z"},un="M0-10A10 10 0 0 1 0 10A10 10 0 0 1 0-10Z",mn={ArrowLeft:-1,ArrowRight:1},Rt=(e,t)=>e.top+e.height*(e.high-t)/(e.high-e.low);function fn(e){let t=[...e.currentTarget.querySelectorAll(".marker")],s=mn[e.key];s&&(e.preventDefault(),t[t.indexOf(e.target)+s]?.focus())}var Tr=(e,t)=>e/(t-Je-Lt)*xs;function _s({moods:e},t){let s=e[t]?.middle;return s?j(Ce(s)):"gray"}function Pr(e,t,s){let{points:r,start:o,end:n,width:i,height:a,character:l}=e,c=a>=dn,h=a-(c?3:2)*ks,d={top:ks,height:c?h*.6:h,low:0,high:100},u=c?{top:2*ks+d.height,height:h*.4,low:-1,high:1}:d,y=(n-o)/(i-Je-Lt),b=M=>Je+(M-o)/y,A=br(r),_=(M,z)=>p`
    <polyline class=${z} points=${wr(A,y*2,G=>G[z]).map(G=>`${b(G.at).toFixed(1)},${Rt(M,G[z]).toFixed(1)}`).join(" ")} />`,x=M=>[M.low,M.high,...M.height>40?[(M.low+M.high)/2]:[]].map(z=>p`
        <path class="rule" d="M${Je} ${Rt(M,z)}H${i-Lt}" />
        <text x=${Je-5} y=${Rt(M,z)+4} text-anchor="end">${z}</text>`),C=ys(r,n).map(({mood:M,from:z,to:G})=>{let[we,ie]=[R(s,M),b(G)-b(z)];return p`
      <g class="band" fill=${_s(l,M)}>
        <title>${we}</title>
        <rect x=${b(z)} width=${ie} height=${d.top+d.height} opacity=".16" />
        <rect x=${b(z)} width=${ie} height=${d.top-2} opacity=".6" />
        ${ie>we.length*hn?p`<text x=${b(z)+ie/2} y="14">${we}</text>`:m}
      </g>`}),P=xe(t,{hour:"numeric",minute:"numeric",hourCycle:"h23",numberingSystem:"latn"}),T=n-o>2*864e5,ve=n-o<3*36e5?"2-digit":void 0,F=xe(t,T?{day:"numeric",month:"short"}:{hour:"numeric",minute:ve}),te=_r(o,n,Math.max(2,Math.floor(i/62)),P).map(M=>p`
      <path class="rule" d="M${b(M)} ${u.top}v${u.height+4}" />
      <text x=${Math.min(b(M),i-24)} y=${a-4} text-anchor="middle">${F.format(M)}</text>`),Oo=e.groups.map(M=>{let{points:z,first:G,last:we}=M,ie=()=>e.choose(M),Os=vs(Ye(M,e.score)),js=M===e.chosen,No=z.length>99?"99+":z.length;return p`
      <g class="marker ${Os} ${js?"chosen":""}" transform="translate(${b(G.at)} 0)" role="button"
        tabindex=${js?0:-1} aria-label=${e.describe(M)} @focus=${ie} @click=${ie}>
        <rect x=${-xs/2} y=${d.top} width=${xs} height=${d.height} fill="transparent" />
        <g transform="translate(0 ${Rt(d,G.score)})">
          <circle r="13" /><path d=${G===we?pn[Os]:un} />
          ${G===we?m:p`<text y="3.5">${No}</text>`}
        </g>
      </g>`}),jo=p`
    ${x(u)}${_(u,"energy")}${_(u,"warmth")}
    <text x=${i-Lt} y=${u.top-5} text-anchor="end">
      <tspan class="score">━</tspan> ${s.score} <tspan class="energy">━</tspan> ${s.energy}
      <tspan class="warmth">━</tspan> ${s.warmth}
    </text>`;return f`
    <svg viewBox="0 0 ${i} ${a}" role="group" aria-label=${s.chart} @keydown=${fn}>
      <g aria-hidden="true">${C}${x(d)}${te}${_(d,"score")}${c?jo:m}</g>
      ${Oo}
    </svg>`}var Rr=S`
  .plot svg { position: absolute; width: 100%; height: 100%; overflow: visible; direction: ltr; }
  text { fill: var(--secondary-text-color); font-size: 11px; }
  .band text { fill: var(--primary-text-color); text-anchor: middle; }
  .rule { stroke: var(--divider-color); }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .score { color: var(--primary-text-color); }
  .energy { color: var(--orange-color); }
  .warmth { color: var(--pink-color); }
  tspan { fill: currentColor; }
  .marker text { fill: #fff; font-size: 10px; font-weight: 700; text-anchor: middle; }
  .marker { fill: currentColor; cursor: pointer; }
  .marker:focus { outline: none; }
  .marker path { stroke: var(--card-background-color); stroke-width: 1.2; stroke-linejoin: round; }
  .marker circle { opacity: 0; }
  .chosen circle { opacity: 0.3; }
  .marker:focus-visible circle { opacity: 1; fill: none; stroke: var(--primary-color); stroke-width: 2; }
`;var gn=864e5,$n=400,yn=5*6e4,bn=3e3,vn=3,zt=class{constructor(t){this.changed=t;this.failures=0}want(t){let s=this.wanted,r=n=>s?.[n]===t?.[n],o=r("agent")&&r("days")&&r("edition");o&&r("latest")||(this.wanted=t,o||([this.changes,this.failure,this.failures]=[void 0,void 0,0]),this.fetchIn(o?$n:0))}fetchIn(t){let{wanted:s}=this;clearTimeout(this.timer),s&&(this.timer=setTimeout(()=>this.fetch(s),t))}async fetch(t){let{connection:s,agent:r,days:o}=t,n=this.changes??[],i=t.now()-(o+.5)*gn,a=Date.parse(n.at(-1)?.time??"")||i;try{let{response:l}=await s.sendMessagePromise({type:"call_service",domain:"assist_moods",service:"history",target:{entity_id:r},service_data:{start:new Date(a).toISOString()},return_response:!0});if(t!==this.wanted)return;let c=n.filter(({time:h})=>Date.parse(h)>=i&&Date.parse(h)<a);this.changes=[...c,...l[r]?.changes??[]],[this.failure,this.failures]=[void 0,0]}catch(l){if(t!==this.wanted)return;++this.failures>=vn&&(this.failure=vt(l))}this.fetchIn(this.failures?Math.min(this.failures,5)*bn:yn),this.changed()}};var Ms=[1,7,30],As={width:100,height:60},re=class extends D{constructor(){super(...arguments);this.days=1;this.size={width:0,height:0};this.loader=new zt(this.redraw);this.observer=new ResizeObserver(([s])=>{s?.contentRect.width&&(this.size=s.contentRect)});this.measure=s=>s?this.observer.observe(s):this.observer.disconnect()}static getConfigForm(){let s=Ms.map(r=>({value:String(r),label:H().range(r)}));return Me({name:"days",default:"1",selector:{select:{options:s,mode:"dropdown"}}})}setConfig(s){let r=Number(s.days??1);if(!Ms.includes(r))throw new Error(H().problems.days);this.days=r,super.setConfig(s)}getCardSize(){return 11}getGridOptions(){return{columns:12,min_columns:6,min_rows:6}}disconnectedCallback(){super.disconnectedCallback(),this.loader.want(void 0)}willUpdate(s){super.willUpdate(s);let{feed:r,days:o}=this,n=r?.view,i=JSON.stringify(n?.recent.at(-1)??null);(i!==this.latest||s.has("days"))&&(this.chosen=void 0),this.latest=i,this.loader.want(r&&n?.details?{connection:this.hass.connection,agent:n.character.agent,days:o,edition:`${r.connections} ${n.history_from}`,latest:`${i} ${n.now.mood}`,now:()=>r.time}:void 0)}renderView(s){let{text:r}=this,{failure:o}=this.loader,n=f`<h2>${this.config.name||r.historyOf(s.character.name)}</h2>`;return s.details?f`
      <header>
        ${n}
        <div class="buttons" role="group" aria-label=${r.labels.days}>
          ${Ms.map(i=>f`<button aria-pressed=${i===this.days} @click=${()=>this.days=i}>${r.range(i)}</button>`)}
        </div>
      </header>
      ${s.settings.moods?m:U(r.moodsOff,"info")}
      ${o&&s.settings.moods?U(r.problems.history(o)):m}
      <div class="body">${this.renderChart(s,s.details)}</div>`:f`<header>${n}</header>${U(r.guests.history,"info")}`}renderChart({character:s,now:r},o){let{text:n,hass:i,size:a}=this,{score:l}=o,c=this.feed?.time??0,h={...r,...o,time:new Date(c).toISOString(),cause:"now",reason:""},d=(this.loader.changes??[]).map(T=>({...T,mood:s.shown_as[T.mood]??T.mood})),u=$r([...d,h]),y=vr(u,c,this.days),b=yr(u,y),A=Math.max(a.width,As.width),_=Math.max(a.height,As.height),x=kr(b,Tr(c-y,A)),C=x.find(T=>T.last.at>=(this.chosen??1/0))??x.at(-1),P={points:b,start:y,end:c,width:A,height:_,character:s,score:l,groups:x,chosen:C,describe:T=>this.describe(T,l),choose:T=>this.chosen=T.first.at};return f`
      <div class="plot" ${Er(this.measure)}>${a.width?Pr(P,i,n):m}</div>
      <p class="key moods">
        ${xr(b,c).map(T=>f`<span><i style=${N({background:_s(s,T)})}></i>${R(n,T)}</span>`)}
      </p>
      ${C?this.renderGroup(x,C,l):f`<p class="caption">${this.loader.changes?n.noShifts:"…"}</p>`}`}describe(s,r){let{points:o,first:n,last:i}=s,{text:a,hass:l}=this,c=Ke(l,this.feed?.time??0),{from:h,to:d}=Ye(s,r),u=n===i?wt(a,n):a.shifts(o.length);return`${c(n.time)} · ${u} (${_e(d-h,0,l.locale.language)}) · ${h} → ${d}`}renderGroup(s,r,o){let{text:n,hass:i}=this,a=(c,h,d)=>{let u=s[s.indexOf(r)+c];return f`<button class="icon" aria-label=${h} aria-disabled=${!u}
        @click=${()=>this.chosen=(u??r).first.at}><ha-icon icon=${d}></ha-icon></button>`},{shifts:l}=Ye(r,o);return f`
      <div class="reader">
        ${a(-1,n.earlier,"mdi:chevron-left")}
        <p class="caption" role="status">${this.describe(r,o)}</p>
        ${a(1,n.later,"mdi:chevron-right")}
      </div>
      ${Te(r.first.at,f`<div class="shifts" role="group" tabindex="0" aria-label=${n.shifts(r.points.length)}>
          ${Ct(l,i,n,this.feed?.time??0,!0)}
        </div>`)}`}};re.styles=[D.sharedStyles,Rr,Et,S`
      .buttons button { padding: 0 11px; }
      .body { display: flex; flex: 1 1 auto; flex-direction: column; gap: 6px; min-height: 0; padding: 0 16px 12px; overflow-y: auto; }
      /* In a short card the plot gives way first, so that the caption and the list stay in view. */
      .plot { position: relative; flex: 1 4 300px; min-height: ${As.height}px; }
      .key { display: flex; flex: none; flex-wrap: wrap; justify-content: center; gap: 0 10px; font-size: 0.8em; color: var(--secondary-text-color); }
      .key i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 4px; border-radius: 3px; }
      .reader { display: flex; align-items: center; gap: 6px; }
      .reader, .body > .caption { flex: none; border-radius: 22px; background: var(--secondary-background-color); }
      .reader button { border: none; }
      .reader button[aria-disabled="true"] { opacity: 0.3; cursor: default; }
      .caption { flex: 1; min-width: 0; text-align: center; overflow-wrap: anywhere; }
      .body > .caption { padding: 10px 12px; }
      .shifts { flex: 0 3 145px; min-height: 36px; overflow-y: auto; }
      @container (max-width: 260px) {
        header { padding: 8px; font-size: 0.86em; }
        h2 { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        .buttons { flex-wrap: nowrap; gap: 2px; }
        .buttons button { min-height: 30px; padding: 0 5px; font-size: 0.86em; white-space: nowrap; }
        .body { gap: 3px; padding: 0 8px 8px; }
        .key { gap: 0 6px; font-size: 0.7em; line-height: 1.25; }
        .reader { gap: 0; font-size: 0.78em; line-height: 1.25; }
        .reader button { width: 30px; }
      }
    `],w([O()],re.prototype,"days",2),w([O()],re.prototype,"size",2),w([O()],re.prototype,"chosen",2),re=w([B("assist-moods-history")],re);var Pe={left:-180,top:-10,width:360,height:360},Lr=148,Y=(e,t)=>p`
  <radialGradient id=${e}>
    <stop offset=".15" stop-color=${t} stop-opacity=".8" />
    <stop offset="1" stop-color=${t} stop-opacity="0" />
  </radialGradient>`,Re=e=>`translate(0 ${-e.rise}) rotate(${e.lean} 0 400)`,me=e=>`translate(0 ${176-e.chin*3}) rotate(${e.tilt}) scale(1.02) translate(0 -54)`,E=(e,t)=>`translate(${e.turn*t} ${-e.chin*t*.42})`,zr=e=>f`
  <svg class="figure" viewBox="${Pe.left} ${Pe.top} ${Pe.width} ${Pe.height}" fill="none"
    stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    ${Y("blush","#f2565e")}${Y("glow","#fff3b0")}${e}
  </svg>`;var Nr=(e,t)=>`scale(${t*(1-.16*Math.max(0,t*e.turn))} 1)`;function Or(e,t,{lashes:s,age:r},o){let n=o>0?e.wink:0,i=v(e.eyes*(1-n),0,1.25),a=Math.max(e.eyeSmile,n,e.squeeze),l=$(6,-5.5,g(a,.6,.9)),c=$(l,-10+r*.6,i),h=$(l,7.6-6.4*a+6*Math.max(0,i-1),g(i,0,.35)),d=e.eyeSlant*3.6*g(i,0,.4),u=x=>`C-7.5 ${c+d-x} 6 ${c-d*.5-x*1.3} ${11.5+x*.3} ${.4-x*.6}`,y=`C8 ${h} -4 ${h+.4} -10.5 2.2`,b=`M-10.5 2.2${u(0)}${y}Z`,A=1.6+s*1.3,_=Math.min(c,-6)-4.6;return p`
    <g transform="${Nr(e,o)} translate(21 3) scale(1.06)">
      <path d="M-11 1C-9 ${_+d} 8 ${_-1} 13.5-1Q0 4-11 1Z" fill=${t.skin.shade} opacity=".6" />
      <path d="M-8.5-3.500C-4 ${_+1.5+d} 7 ${_+1} 12.5-3.5" stroke=${t.skin.deep}
        stroke-width=".9" opacity=${.55*g(i,0,.4)} />
      <path d="M-7 8.500Q2 14 11 6.5" stroke=${t.skin.deep} stroke-width="1"
        opacity=${Math.max(e.bags,.45*r)} />
      <path d="M-9 4Q2 19 12 3Z" fill="#6b4a7a" opacity=${.16*e.bags} />
      <path d="M15 2l4.5 .6M14 5l4 2.6" stroke=${t.skin.deep} stroke-width=".8"
        opacity=${v(.5*r+.5*g(a,.5,1))} />
      <clipPath id="eye${o}"><path d=${b} /></clipPath>
      <g clip-path="url(#eye${o})">
        <path d=${b} fill="#fffaf5" />
        <g transform="translate(${e.gazeX*4*o} ${e.gazeY*2.8-.7}) scale(${o*e.iris} ${e.iris})">
          <circle r="6.5" fill=${t.eye.base} stroke=${t.eye.line} stroke-width="1" />
          <path d="M-3.6 2.400Q0 5.6 3.6 2.4" stroke=${t.eye.pale} stroke-width="1.4" opacity=".45" />
          <circle r="3.5" fill=${t.line} />
          <circle cx="-2.1" cy="-2" r=${1.6+.5*e.sparkle} fill="#fff" />
          <circle cx="2.5" cy="2" r=".9" fill="#fff" opacity=${Math.max(.45,e.sparkle,e.welling)} />
        </g>
        <path d="M-10.5 2.2${u(0)}" stroke=${t.line} stroke-width="4" opacity=".16" />
        <path d="M11.5 .4${y}" stroke="#bfe6ff" stroke-width="3" opacity=${e.welling*.9} />
      </g>
      <path d="M11.5 .4${y}" stroke=${t.skin.line} stroke-width=".8" opacity=".7" />
      <path d="M-10.5 2.2${u(A*.8)}l${s*2.4} ${-s*1.2}L11.5 .6C6 ${c-d*.5} -7.5 ${c+d} -10.5 2.200Z"
        fill=${t.line} stroke=${t.line} stroke-width=".9" />
      <path d="M6 8q-3.6 7-2.4 9.400a2.7 2.7 0 0 0 5-.4q.4-3-2.6-9z" fill="#cdeeff" stroke="#7db9de"
        stroke-width=".6" opacity=${e.tears} />
    </g>`}function jr(e,{browWeight:t,browColour:s},r){let o=4.6*e.brows-r*2.8*e.browSkew-1.2,n=-12.5-o+4.2*e.browSlant,i=-17.5-o-.4*e.browSlant+Math.min(0,r*1.4*e.browSkew),a=-12.5-o*.6-2.2*e.browSlant,l=8.5-1.6*Math.abs(e.browSlant);return p`<path transform=${Nr(e,r)} fill=${s} stroke=${s} stroke-width="1"
    d="M${l} ${n}L${l+.8} ${n-t}Q19 ${i-t*.7+Math.abs(e.browSlant)} 26 ${i-t*.35}Q32 ${i} 35.5 ${a}Q30 ${i+t*.7} 25.5 ${i+t*.5}Q18 ${i+t*.5+Math.abs(e.browSlant)} ${l} ${n}Z" />`}function wn(e,{noseWidth:t}){return p`
    <g transform="scale(${t} 1)">
      <path d="M4-3C2.5 8 5.5 16 7.8 22C9 26 4 29.5 0 29.500C-3 29.5-6 28-7 26C-2 27.5 4 26.5 4 21.500C3.4 14 1 6 4-3Z"
        fill=${e.skin.shade} opacity=".85" />
      <path d="M-6.6 20.500Q-9.6 24.5-6.6 26.400M6.6 20.500Q9.6 24.5 6.6 26.4" stroke=${e.skin.deep} stroke-width="1" />
      <path d="M-5 26Q-3.4 25.2-2 26.700Q0 27.9 2 26.700Q3.4 25.2 5 26" stroke=${e.skin.line} stroke-width="1.2" />
      <ellipse cx="-1" cy="20.5" rx="2.2" ry="1.6" fill=${e.skin.light} />
    </g>`}var et=e=>v(e.jaw,0,1.3)*3.5;function kn(e,t,{lipColour:s,lipFullness:r,age:o}){let n=v(e.jaw,0,1.3),i=v(e.smile),a=$(8,17,e.mouthWidth)+2.4*i,l=-e.smile*3.2-i+e.wobble*1.2,[c,h]=[l+e.smirk*1.2,l-e.smirk*2.8],d=e.smile*$(2.2,.2,g(n,0,.4))-n*4*(1-i),u=d+n*12.5+2.2*i*g(n,0,.3),y=a*$(.45,.75,g(n,0,.5)),b=F=>(F-l/4)/.75,A=(F,te)=>`C${te} ${b(F)} ${-te} ${b(F)} ${-a} ${c}`,_=`M${-a} ${c}C${-y} ${b(d)} ${y} ${b(d)} ${a} ${h}`,x=`${_}${A(u,y)}Z`,C=r*(1-.25*i),P=d-4*C,T=`M${-a} ${c}Q${-a*.6} ${P+.8} -3.4 ${P}L0 ${P+1.1}L3.4 ${P}
    Q${a*.6} ${P+.8} ${a} ${h}${A(u+5.6*C,y+2)}Z`,ve=(F,te)=>`M${F*$(a-.6,13,o)} ${$(te-2.6,-16,o)}Q${F*(a+2)} ${$(te-1.6,-11,o)} ${F*(a+2.6+o)} ${te+1}`;return p`
    <g transform="translate(${e.smirk*2} 41)">
      <path d="${ve(-1,c)}${ve(1,h)}" stroke=${t.skin.deep} stroke-width="1"
        opacity=${v(.8*i+.3*o)} />
      <path d="M-5 ${u+5.6*C+3}q5 2 10 0" stroke=${t.skin.shade} stroke-width="2" opacity=".6" />
      <path d=${T} fill=${s} />
      <path d="M-4 ${u+2.6*C}q3 1 6 .2" stroke="#fff" stroke-width="1.3" opacity=".25" />
      <clipPath id="mouth"><path d=${x} /></clipPath>
      <g clip-path="url(#mouth)">
        <path d=${x} fill="#571f2c" />
        <ellipse cy=${u+1} rx=${a*.6} ry=${n*5} fill="#d9666f" />
        <path d=${_} stroke="#fffaf5" stroke-width=${$(4.5+4*i,24,e.teeth)} />
        <path d="M-20 ${(d+u)/2+.6}h40" stroke="#b9a5a0" stroke-width=".8" opacity=${e.teeth} />
      </g>
      <path d=${x} stroke=${t.lips.line} stroke-width="1.1" />
    </g>`}function xn(e){let t=g(e.glasses,.4,.7);if(!t)return m;let s="M5.5-2Q6-8 21-8T38-3Q38 16 22 16T5.5-2Z";return p`
    <g stroke="#4a2c2a" stroke-width="1.9" fill="#ffffff14" opacity=${t}>
      <path d=${s} /><path d=${s} transform="scale(-1 1)" />
      <path d="M-5.5-2Q0-6 5.5-2M37-4l8-1M-37-4l-8-1" fill="none" />
    </g>`}var Ot=(e,t,s,r=m)=>p`
  <g transform=${E(e,11)}>
    <g fill="url(#blush)" opacity=${v(.2+.5*e.blush)}>
      <ellipse cx="-27" cy="22" rx="16" ry="11" /><ellipse cx="27" cy="22" rx="16" ry="11" />
    </g>
    <g stroke=${t.skin.deep} stroke-width=".9">
      <path d="M-3.5-17q1.6 4 .6 8M3.5-17q-1.6 4-.6 8" opacity=${g(Math.abs(e.browSlant),.3,1)} />
      <path d="M-19-29q19-4 38 0M-14-35q14-3 28 0" opacity=${s.age*v(.4+.5*e.brows)} />
    </g>
    ${Or(e,t,s,-1)}${Or(e,t,s,1)}${jr(e,s,-1)}${jr(e,s,1)}
    ${kn(e,t,s)}${r}
    <g transform="translate(0 -1) ${E(e,3.5)}">${wn(t,s)}</g>
    ${xn(e)}
  </g>`;var oe=["right","left"],tt=e=>244-e.shoulders*6;function Dr(e,[t,s],[r,o]){let n=Math.atan2(r-t,s-o)*180/Math.PI;return{place:`scale(${e==="left"?-1:1} 1) translate(${t} ${s}) rotate(${n})`,length:Math.hypot(r-t,o-s)}}function st(e,t,s){let r=[e[`${t}ElbowX`],e[`${t}ElbowY`]],o=Dr(t,r,[e[`${t}X`],e[`${t}Y`]]),n=e[`${t}Palm`],i=(n<0?-1:1)*Math.max(.6,Math.abs(n));return{upper:Dr(t,[s,tt(e)],r),lower:o,wrist:`translate(0 ${-o.length}) rotate(${e[`${t}Bend`]}) scale(${i} 1)`,fingers:e[`${t}Fingers`],forefinger:e[`${t}Point`]}}var K=e=>p`${e}<g transform="scale(-1 1)">${e}</g>`,jt=e=>p`
  <path d="M42 0C46-7 53-5 53 3C53 12 50 21 43 22Z" fill=${e.skin.base} stroke=${e.skin.line} stroke-width="1.1" />
  <path d="M46.5 3C48-1 51 1 49.5 7Q49 11 46.5 13" stroke=${e.skin.deep} stroke-width="1.1" />`,Nt=(e,t,s,r)=>p`
  <linearGradient id="flush" x2="0" y2="1">
    <stop offset=".1" stop-color="#e2382f" stop-opacity=".4" />
    <stop offset="1" stop-color="#e2382f" stop-opacity=".05" />
  </linearGradient>
  <g transform=${E(e,2)}>
    <clipPath id="skin"><path d=${s} /></clipPath>
    <path d=${s} fill=${t.skin.shade} />
    <g clip-path="url(#skin)">
      <path d=${s} fill=${t.skin.base} transform="translate(-5 -1.5)" />
      <path d=${s} fill="url(#flush)" opacity=${e.flush} />
      ${r}
    </g>
    <path d=${s} stroke=${t.skin.line} stroke-width="1.1" />
  </g>`,Dt=(e,t,s)=>p`
  <path d="M${-s} 150V194Q${-s-1} 206 ${-s-14} 212V260H${s+14}V212Q${s+1} 206 ${s} 194V150Z"
    fill=${t.skin.base} stroke=${t.skin.line} stroke-width="1.2" />
  <path d="M${.6-s} 150V182Q${-e.tilt*.3} ${203-e.chin*4} ${s-.6} 197V150Z" fill=${t.skin.shade} />`;function _n(e,t,s){let r=t**6,o=(l,c,h,d)=>{let u=$(4,h,d);return`M${l} ${c}q${l*.3*r} ${-u/2} ${l*(.55*r-.1*d)} ${-u}`},n=[o(8.7,-23,17,t),o(3.1,-25.5,21.5,t),o(-2.7,-26.5,23.5,t),o(-8.4,-25.5,21.5,s)],i=`M-5-7Q${$(-13,-14,r)} -12 ${$($(-10,-15.5,t),-21,r)} ${$(-23,-25,t)}`,a="M-7.5 12V0C-9-6-11.2-14-11.2-26L0-28L11.4-23C12-14 9-6 7.5 0V12Z";return p`
    <g stroke=${e.skin.line}>
      <path d=${n.join("")} stroke-width="7.6" /><path d=${i} stroke-width="9" />
      <path d=${a} stroke-width="2.2" />
    </g>
    ${n.map(l=>p`
        <path d=${l} stroke=${e.skin.deep} stroke-width="7" />
        <path d=${l} stroke=${e.skin.base} stroke-width="5.4" />`)}
    <path d=${i} stroke=${e.skin.base} stroke-width="6.8" />
    <path d=${a} fill=${e.skin.base} />
    <path d="M-8.2-24.500L0-25.500L8.4-21.5" stroke=${e.skin.base} stroke-width="5.6" />
    <path d="M7.5 12V0C9-6 12-14 11.4-22C9-14 5-6 3 0V12Z" fill=${e.skin.shade} opacity=".7" />`}function Hr(e,t,{shoulder:s,sleeve:r}){let o=st(e,t,s),[n,i]=[r-2.5,r-7],[a,l]=[o.upper.length,9-o.lower.length],c=`M${n} -8Q${n+1} ${l*.5} ${i} ${l}H${-i}Q${-n-1} ${l*.5} ${-n} -8`;return{...o,cuff:i,end:l,edges:c,upperShape:`M${-r} 0A1 1 0 0 0 ${r} 0Q${r+2} ${-a/2} ${n} ${-a}A1 1 0 0 0 ${-n} ${-a}Q${-r-2} ${-a/2} ${-r} 0Z`,lowerShape:`${c}V0A1 1 0 0 0 ${n} 0Z`}}function Ht(e,t,s,r){let{shoulder:o,waist:n,sleeve:i}=s,a=tt(e)-i,l=`M-24 204Q${-o*.6} ${a-8} ${-o-4} ${a+.4}`,c=`${o+4} ${a+.4}Q${o*.6} ${a-8} 24 204V244H-24Z`,h=`${l}C${-o} 280 ${-n-6} 310 ${-n} 350L${-n-6} 420H${n+6}L${n} 350
    C${n+6} 310 ${o} 280 ${c}`,u=oe.map(C=>Hr(e,C,s)).map(({upper:C,lower:P,upperShape:T,lowerShape:ve})=>p`
      <path transform=${C.place} d=${T} /><path transform=${P.place} d=${ve} />`),{base:y,shade:b,deep:A,line:_,light:x}=t.sweater;return p`
    <clipPath id="trunk"><path d=${h} /></clipPath>
    <path d=${h} stroke=${_} stroke-width="2.8" /><path d=${h} fill=${y} />
    <g clip-path="url(#trunk)" fill=${b}><g transform="translate(0 8) scale(.91 1)">${u}</g></g>
    <g stroke=${_} stroke-width="2.8">${u}</g>
    <g fill=${y}>${u}<path d="${l}L${6-o} ${a+36}H${o-6}L${c}" /></g>
    ${K(p`
      <path d="M${o+3} ${a+1}Q${o-9} ${a+18} ${o-i+4} ${a+46}" stroke=${A} stroke-width="1.1" />
      <path d="M36 ${a*.5+104}Q50 ${a-1} ${o-3} ${a+2.5}" stroke=${x} stroke-width="3" />`)}
    ${r}`}var It=(e,t,s)=>oe.map(r=>{let{lower:o,wrist:n,fingers:i,forefinger:a,cuff:l,end:c,edges:h,lowerShape:d}=Hr(e,r,s),{base:u,shade:y,line:b}=t.sweater;return p`
      <g transform=${o.place}>
        <g transform="${n} scale(${s.handScale})">${_n(t,i,a)}</g>
        <rect x=${1.5-l} y=${c-5} width=${2*l-3} height="9" rx="2" fill=${s.cuff} stroke=${b} />
        <path d=${h} stroke=${b} stroke-width="2.8" /><path d=${d} fill=${u} />
        <path d="M${-l} ${c}Q${-l-4.5} ${c*.5} ${-l-4.5} -6Q${5-l} ${c*.3} ${4-l} ${c}Z" fill=${y} />
      </g>`});function Le(e,t){let s=g(e.mug,.5,1);return s?p`
    <g transform="translate(0 303) scale(${s})" stroke="#7d6a66">
      <path d="M-7-33q-6-7 0-13t0-13M8-35q-5-6 0-11t0-11" stroke="#fff" stroke-width="3" opacity=".55" />
      <path d="M-23-24H23V10Q23 27 7 27H-7Q-23 27-23 10Z" fill="#cf6a52" />
      <path d="M-22.3-13Q0-7 22.3-13v5Q0-2-22.3-8Z" fill=${t.cream} stroke="none" />
      <ellipse cy="-24" rx="23" ry="5" fill=${t.cream} />
      <ellipse cy="-23.4" rx="19" ry="3" fill="#8a5236" stroke="none" />
    </g>`:m}function ze(e){let t=g(e.cushion,.5,1);return t?p`
    <g transform="translate(0 312) rotate(-7) scale(${t})">
      <path d="M-62-58Q-56-62-44-58Q0-68 44-58Q56-62 62-58Q64-52 60-42Q70 0 60 56H-60Q-70 0-60-42Q-64-52-62-58Z"
        fill="#f3e6d6" stroke="#94786a" />
      <path d="M-34-59Q-40 0-34 56M0-61V56M34-59Q40 0 34 56" stroke="#cf7f68" stroke-width="8"
        stroke-linecap="butt" opacity=".75" />
      <path d="M-57-54l11 10M57-54l-11 10" stroke="#c4ab98" />
    </g>`:m}function ne(e){let t=g(e.snore,.4,.8);return t?p`<path d="M-96 108h8l-8 9h8M-116 84h11l-11 13h11M-110 50h16l-16 19h16" stroke="#fff"
    stroke-width="3.6" opacity=${t} />`:m}var Ir=`M-46 4C-52-12-54-34-47-50C-44-62-34-69-24-71C-10-80 18-80 32-70C44-66 51-54 51-40C52-24 50-10 46 4
  L42.5 2C43-10 39-18 39-28C39-36 36-43 31-47C18-44 8-43 0-44C-10-44-22-45-29-48C-36-44-39-36-39-28C-39-18-43-10-42.5 2Z`,Mn=`M-29-48Q-30-60-24-70M-22-52C-14-66 6-70 24-67M-8-50C2-60 22-62 38-58M14-49Q30-54 44-46
  M-36-50Q-44-42-46-26M42-38Q47-30 46-18`;function An(e,t){let[s,r,o]=[e.turn*7,68+et(e),46+e.puff*5],n=`M-45-14C-47-76 47-76 45-14C46 6 ${o} 28 40 44C33 58 ${s+20} ${r} ${s} ${r}
    C${s-20} ${r} -33 58 -40 44C${-o} 28 -46 6 -45-14Z`,i=57+et(e)*2.6-e.chin*4,a=e.turn*11,l=`M-45.5 2C${-o-2} 22 -47 36 -42 48C-35 64 ${s-20} ${r+8} ${s} ${r+8}
    C${s+20} ${r+8} 35 64 42 48C47 36 ${o+2} 22 45.5 2H42C41 20 37 32 ${a+25} 36
    C${a+24} 50 ${a+14} ${i} ${a+5} ${i-1}Q${a} ${i-6} ${a-5} ${i-1}
    C${a-14} ${i} ${a-24} 50 ${a-25} 36C-37 32 -41 20 -42 2Z`,c=39-e.smile*4+1,h=p`
    <g transform="translate(${e.smirk*1.5} ${-e.jaw*1.5}) rotate(${-e.smirk*4} 0 33)">
      <path d="M0 30.500C7 27 17 29 25 ${c}C17 ${c+2} 6 39 0 36C-6 39-17 ${c+2} -25 ${c}C-17 29-7 27 0 30.500Z"
        fill=${t.hair.light} stroke=${t.hair.deep} stroke-width=".8" />
    </g>`,d={lashes:0,browWeight:4.2,browColour:t.hair.deep,noseWidth:1.25,lipColour:t.lips.shade,lipFullness:.8,age:1};return p`
    <g transform=${me(e)}>
      <g transform=${E(e,-1)}>${K(jt(t))}</g>
      ${Nt(e,t,n,p`<path d=${Ir} fill=${t.skin.shade} transform="translate(0 3.5)" />`)}
      <g transform=${E(e,2)}>
        <path d=${l} fill=${t.hair.base} stroke=${t.hair.deep} stroke-width="1" />
        <path d="M-38 38q2 10 8 17M38 38q-2 10-8 17M${s-14} ${r-3}l3 6M${s} ${r-1}v6M${s+14} ${r-3}l-3 6"
          stroke=${t.hair.pale} stroke-width="1.2" />
        <g clip-path="url(#skin)">${Ot(e,t,d,h)}</g>
        <path d=${Ir} fill=${t.hair.base} stroke=${t.hair.deep} stroke-width="1.1" />
        <path d=${Mn} stroke=${t.hair.pale} stroke-width="1.6" />
        <path d="M-4-76q-2-8-10-10M16-76q4-8 12-7" stroke=${t.hair.base} opacity=${e.frazzle} />
      </g>
    </g>`}function Sn(e,t){let{light:s,deep:r,line:o}=t.sweater,n="M26 201L39 208L52 234L43 240L55 246Q44 300 20 350Q34 270 26 201Z";return p`
    <path d="M-27 200Q0 216 27 200L34 260L20 350V420H-20V350L-34 260Z" fill=${t.cream} />
    <path d="M-33 240L0 288L33 240V420H-33Z" fill="#8d8f9c" stroke="#4c4a58" stroke-width="1.1" />
    <path d="M0 288V420" stroke="#4c4a58" stroke-width="1" />
    <path d="M4 300h0M4 318h0M4 336h0" stroke="#f0c25e" stroke-width="4.4" />
    <path d="M0 244h0M0 262h0" stroke="#b9aca6" stroke-width="3" />
    ${K(p`
      <path d=${n} fill=${r} transform="translate(2.5 3.5)" />
      <path d=${n} fill=${s} stroke=${o} stroke-width="1.2" />
      <path d="M20 350V420" stroke=${o} />
      <path d="M23 196L28 204L17 230L0 215Q16 208 23 196Z" fill="#fff" stroke="#b9aca6" stroke-width="1" />`)}
    <g transform="translate(0 220) rotate(${e.swing*.5+e.frazzle*9})" fill="#b23a48" stroke="#6b1f2e" stroke-width="1.1">
      ${K(p`<path d="M0-2L18-9Q22 0 18 10L0 3Z" /><path d="M4 0h7" />`)}
      <rect x="-4" y="-5" width="8" height="10.5" rx="2.5" />
    </g>`}var qr={colours:{hair:[168,170,178],skin:[236,184,152],eye:[74,110,146],sweater:[46,62,96]},draw(e,t){let s={shoulder:73,waist:66,sleeve:21.5,handScale:1.14,cuff:t.cream};return p`
      <g transform=${Re(e)}>
        ${Dt(e,t,24)}${Ht(e,t,s,Sn(e,t))}${An(e,t)}
        ${ze(e)}${Le(e,t)}${ne(e)}${It(e,t,s)}
      </g>`}};var Oe="M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z",Ur="M0 9C-14 0-10-9-4.5-9Q-1-9 0-5Q1-9 4.5-9C10-9 14 0 0 9Z";function qt(e,t,s=""){let r=t>0?e.wink:0,o=1-.2*t*e.browSkew,n=v(e.eyes*(1-r)*o,0,1.25),i=Math.max(e.eyeSmile,r,e.squeeze),a=$(7,-10,g(i,.6,.9)),l=$(a,-19,n),c=$(a,18-20*i,g(n,0,.35)),h=e.eyeSlant*$(.6,1,g(n,0,.4)),d=$(4,-1,Math.min(1,n*1.3));return p`
    <path fill="currentColor" stroke="currentColor" stroke-width="4.5"
      d="M-10 ${h*2}C${d-10} ${l+h*14} ${10-d} ${l-h*6} 10 ${-h*3}
        C${10-d} ${c} ${d-10} ${c} -10 ${h*2}Z" />
    <g display=${s?"inline":"none"} transform="scale(${t} 1) translate(${e.gazeX*3.4} ${e.gazeY*3+(l+c)*.3}) scale(${e.iris*g(n,.1,.6)})">
      <ellipse rx="5.6" ry="6.6" fill=${s} /><circle cx="-1.8" cy="-2.6" r=${1.8+e.sparkle} fill="#fff" />
    </g>
    <path d="M8 17q-5 8-3 11a3.6 3.6 0 0 0 6 0q2-3-3-11z" fill="currentColor"
      opacity=${Math.max(e.tears,t>0?e.welling*.8:0)} />`}function Ut(e){let t=Math.max(e.teeth,e.wobble)>.5&&!e.sound,s=v(e.jaw,0,1.3),r=$(5,19,e.mouthWidth),[o,n]=[-e.smile*3+e.smirk*2,-e.smile*3-e.smirk*4],i=e.smile*$(7,0,g(s,0,.4))-s*9*(1-v(e.smile)),a=e.smile*7+s*12,l=r*$(.5,.9,g(s,0,.4)),c=t?"M-18 3l6-5 6 5 6-5 6 5 6-5 6 5":`M${-r} ${o}C${-l} ${i} ${l} ${i} ${r} ${n}
      C${l} ${a} ${-l} ${a} ${-r} ${o}Z`;return p`<path d=${c} transform="translate(${e.smirk*3})" fill=${t?"none":"currentColor"}
    stroke="currentColor" stroke-width="3.4" />`}var fe=96,Ss=166,Vr=72;function Gr(e,t,s){let r=2.5+2*e.vigour+6*e.sound*e.jaw+2*e.wobble;return`M${Array.from({length:Vr},(n,i)=>{let a=2*Math.PI*i/Vr,l=(i%3?-.3:1)*11*e.frazzle,c=t+r*Math.sin(s*(a+e.swing/30))+l;return`${(c*Math.sin(a)).toFixed(1)} ${(c*Math.cos(a)).toFixed(1)}`}).join("L")}Z`}function Cn(e,t){return oe.map(s=>{let r=(e[`${s}X`]+22)*(s==="left"?-1:1),o=Math.min(e[`${s}Y`],330)-50-Ss,n=Math.max(1,(fe+28)/Math.hypot(r,o));return p`
      <g transform="translate(${r*n} ${Ss+o*n-e.rise}) scale(${$(.8,1.1,e[`${s}Fingers`])})">
        <circle r="26" fill="url(#halo)" /><circle r="11" fill=${t.sweater.shade} />
        <circle cx="-1.4" cy="-1.4" r="9" fill=${t.sweater.base} /><circle cx="-4" cy="-4" r="2.6" fill="#fff" opacity=".8" />
      </g>`})}function En(e,t){let s=v((e.vigour+1)/2),r=1+.035*(e.shoulders+e.vigour)-.06*e.puff,o=`translate(${e.lean*4} ${Ss-e.rise*2.2}) rotate(${e.tilt})`,n=a=>p`
    <g transform="rotate(${-13+e.swing*.5}) translate(0 14)" stroke=${t.sweater.base}>
      <path d="M-138 14A138 44 0 0 ${a} 138 14" stroke-width="5" />
      <path d="M-149 14A149 51 0 0 ${a} 149 14" stroke=${t.sweater.pale} />
    </g>`,i=a=>p`
    <g transform="scale(${a} 1) translate(32 -12)">
      <circle r="34" fill="url(#halo)" opacity=".16" />
      <g transform="scale(1.08 ${1.2-.45*e.glasses})">${qt(e,a)}</g>
      <path d=${Oe} transform="translate(20 -26) scale(${e.sparkle*.7})" fill="currentColor" />
      <ellipse cx="20" cy="28" rx="22" ry="14" fill="url(#rose)" opacity=${v(e.blush*2)} />
    </g>`;return p`
    ${Y("halo","#fff")}${Y("rose","#ff9ad0")}${Y("core",t.mood.light)}${Y("mist",t.eye.base)}
    <radialGradient id="ball" cx=".45" cy=".3" r=".75">
      <stop offset=".15" stop-color=${t.skin.base} /><stop offset=".72" stop-color=${t.hair.base} />
      <stop offset="1" stop-color=${t.eye.base} />
    </radialGradient>
    <ellipse cx=${e.lean*4} cy="322" rx=${70-e.rise} ry="8" fill=${t.mood.deep} opacity=".18" />
    <g transform=${o}>
      <circle r=${$(125,165,s)} fill="url(#halo)" />
      <path d=${Gr(e,fe+$(12,24,s),5)} fill=${t.mood.base} opacity=".22" />
      <path d=${Gr(e,fe+$(6,12,s),7)} fill=${t.mood.base} opacity=".4" />
      ${n(1)}
      <g transform="scale(${1/r} ${r})" color=${t.eye.pale}>
        <clipPath id="edge"><circle r=${fe} /></clipPath>
        <circle r=${fe} fill="url(#ball)" />
        <g clip-path="url(#edge)">
          <circle cx="-84" cy="-10" r="70" fill="url(#mist)" opacity=".6" />
          <ellipse cx="50" cy="74" rx="100" ry="70" fill="url(#core)" opacity=${$(.6,1,s)} />
          <g fill=${t.mood.pale} opacity=".24" transform="rotate(${e.swing-e.tilt})">
            <path d="M-100 30C-50 ${$(60,90,s)} 20 ${$(50,20,s)} 100 44V100H-100Z" />
            <path d="M-100 62C-40 30 30 96 100 12V100H-100Z" />
          </g>
          <circle r=${fe} fill="#e2382f" opacity=${e.flush*.45} />
        </g>
        <circle r=${fe} stroke="#fff" stroke-width="1.6" opacity=".7" />
        <path d="M-72-36A80 80 0 0 1-30-75" stroke="#fff" stroke-width="5" opacity=".55" />
        <g transform="${E(e,26)} translate(${e.gazeX*7} ${e.gazeY*7-6})">
          ${i(-1)}${i(1)}<g transform="translate(0 27)">${Ut(e)}</g>
        </g>
      </g>
      ${n(0)}
    </g>
    <g transform="translate(4 -30)">${ne(e)}</g>${Cn(e,t)}`}var Fr={colours:{hair:[104,110,240],skin:[30,40,122],eye:[130,232,255],sweater:[250,196,92]},draw:En};var Vt=72,[Gt,ge,Br,X]=["#46505f","#6b7788","#1a2230","#323a48"];function Tn(e,t){let s=v((e.vigour+1)/2),[r,o]=[$(34,0,Math.sqrt(s)),$(-8,-27,s)],n=e.frazzle*8;return p`
    <g transform="translate(0 -62) rotate(${e.swing})">
      <circle cx=${r} cy=${o} r="20" fill="url(#glow)" opacity=${Math.max(s,e.sound)} />
      <path d="M0 0L${-n} -9Q${n*2} ${$(-26,-15,s)} ${r} ${o}" stroke=${Gt} stroke-width="3" />
      <circle cx=${r} cy=${o} r="6" fill=${t.hair.base} stroke=${X} />
      <circle cx=${r-2} cy=${o-2} r="1.6" fill=${t.hair.pale} />
      <path d="M-13 6Q-12-4 0-4T13 6Z" fill=${ge} stroke=${X} />
    </g>`}function Pn(e,t){let s=r=>p`
    <g transform="scale(${r} 1) translate(25 -2)">
      <g transform="translate(${e.gazeX*3*r} ${e.gazeY*2})">
        <circle r="25" fill="url(#lamp)" opacity=${.12+.2*e.eyes} />${qt(e,r,Br)}
      </g>
      <path d="M-12 0H12" stroke="currentColor" stroke-width="4" opacity=".75"
        transform="translate(0 ${-23-e.brows*4+r*e.browSkew*3}) rotate(${-e.browSlant*17})" />
      <path d="M7 23l2-4M13 23l2-4M19 23l2-4" stroke="#ff8f8f" stroke-width="2.4" opacity=${g(e.blush,.1,.4)} />
      <path d="M-18-9v-7h7M11-16h7v7M18 9v7h-7M-11 16h-7v-7" stroke="currentColor" opacity=${g(e.glasses,.4,.7)} />
    </g>`;return p`
    <clipPath id="screen"><rect x="-56" y="-41" width="112" height="88" rx="22" /></clipPath>
    <rect x="-56" y="-41" width="112" height="88" rx="22" fill=${Br} stroke=${ge} stroke-width="4" />
    <g clip-path="url(#screen)" color=${e.flush>.6?"#ff8a70":t.eye.light}>
      ${Y("lamp","currentColor")}
      <path d="M-60-45H60V50H-60Z" fill="#d8322a" opacity=${e.flush*.25} />
      <path d="M-60-45H22L-60 22Z" fill="#fff" opacity=".05" />
      <g transform=${E(e,8)}>
        ${s(-1)}${s(1)}<g transform="translate(0 27)">${Ut(e)}</g>
      </g>
    </g>`}var Rn=(e,t)=>p`
  <g transform="translate(0 8) ${me(e)}">
    ${Tn(e,t)}
    <g transform=${E(e,-3)} stroke=${X}>
      ${K(p`
        <rect x="68" y="-10" width="15" height="24" rx="5" fill=${e.sound>.5?t.eye.light:ge} />
        <rect x="58" y="-20" width="19" height="44" rx="8" fill=${t.hair.base} />`)}
    </g>
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${t.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${Gt} opacity=".22" />
    <rect x="-68" y="-58" width="130" height="112" rx="31" fill=${t.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" stroke=${X} />
    <path d="M-59-36Q-54-50-36-52H-22" stroke="#fff" stroke-width="3" opacity=".8" />
    <g transform=${E(e,5)}>${Pn(e,t)}</g>
  </g>`;function Ln(e,t){let s="M-40 212H40Q66 212 66 240L60 318Q58 338 38 338H-38Q-58 338-60 318L-66 240Q-66 212-40 212Z";return p`
    <g stroke=${X}>
      <path d="M-17 170h34v50h-34zM-40 330h80v90h-80z" fill=${Gt} />
      <path d="M-16 196h32M-16 204h32M-39 346h78M-39 355h78" stroke=${ge} stroke-width="2.4" />
      <path d=${s} fill=${t.sweater.shade} />
      <path d=${s} fill=${t.sweater.base} stroke="none" transform="translate(-3.5 12) scale(.935 .947)" />
      <path d="M-32 212Q0 234 32 212Q0 204-32 212Z" fill=${t.skin.base} />
      <rect x="-36" y="244" width="72" height="50" rx="12" fill=${t.skin.base} />
      <g stroke-width="6" stroke-linecap="butt">
        <path d="M-23 281A23 23 0 0 1-12 261.5" stroke=${ge} />
        <path d="M-10.5 260.500A23 23 0 0 1 10.5 260.5" stroke=${t.sweater.base} />
        <path d="M12 261.500A23 23 0 0 1 23 281" stroke=${t.hair.base} />
      </g>
      <path d="M0 0V-21" stroke-width="2.4" transform="translate(0 282) rotate(${e.vigour*72+e.swing})" />
      <circle cy="282" r="3.5" fill=${X} />
      <path d="M-32 308h30M-32 315h30" stroke=${t.sweater.deep} stroke-width="3" />
      <circle cx="27" cy="311" r="5" fill=${t.mood.base} /><circle cx="13" cy="311" r="3.5" fill=${t.eye.light} />
    </g>`}function zn(e,t,s){let{place:r,length:o}=st(e,s,Vt).upper;return p`
    <g transform=${r}>
      <path d="M0 0V${-o}" stroke=${X} stroke-width="23" />
      <path d="M0 0V${-o}" stroke=${ge} stroke-width="20" stroke-dasharray="7 2" stroke-linecap="butt" />
    </g>
    <g transform="translate(${s==="left"?-Vt:Vt} ${tt(e)})" stroke=${X}>
      <circle r="21" fill=${t.skin.base} /><circle r="8" fill=${t.hair.base} />
    </g>`}function On(e,t,s){let{lower:r,wrist:o,fingers:n,forefinger:i}=st(e,s,Vt),a=(h,d)=>`M${h} -24l${h*.6*n**6} ${-$(6,21,d)}`,l=[a(9.5,n*.85),a(0,n),a(-9.5,i),`M-11-11l${$(-5,-12,n)} -11`],c=5-r.length;return p`
    <g transform=${r.place} stroke=${X}>
      <g transform=${o}>
        <path d="M0 8V-6" stroke-width="13" />
        <path d=${l.join("")} stroke-width="10" /><path d=${l.join("")} stroke=${ge} stroke-width="7.2" />
        <rect x="-14.5" y="-27" width="29" height="25" rx="9" fill=${t.skin.base} />
      </g>
      <circle r="14" fill=${Gt} />
      <path d="M-14-8Q0 0 14-8L17 ${c+6}Q17 ${c} 11 ${c}H-11Q-17 ${c} -17 ${c+6}Z" fill=${t.skin.base} />
      <path d="M-15.8 ${c+11}H15.8" stroke=${t.hair.base} stroke-width="5" stroke-linecap="butt" />
    </g>`}var Wr={colours:{hair:[240,122,62],skin:[230,234,236],eye:[84,226,232],sweater:[74,138,158]},draw:(e,t)=>p`
    <g transform=${Re(e)}>
      ${Ln(e,t)}${oe.map(s=>zn(e,t,s))}${Rn(e,t)}
      ${ze(e)}${Le(e,t)}${ne(e)}${oe.map(s=>On(e,t,s))}
    </g>`};var Yr="#24465a",Cs="#f0c25e",jn=`M12-75C38-79 58-58 60-28C61-10 59 2 63 16C67 30 76 38 75 54C75 62 71 68 70 74C70 80 73 84 77 86C70 90 63 89 59 86C56 96 48 102 38 104H-42
  C-60 100-76 80-78 58C-79 42-70 34-68 20C-66 6-70-8-67-28C-62-64-26-88 12-75Z`,Kr="M15-53C6-40-12-38-27-29C-41-20-44-6-44 10C-44 26-49 34-47 48C-45 60-35 68-36 82C-37 94-45 102-56 104",Xr="C-52 100-51 96-52 92C-58 97-70 96-77 90C-73 88-71 84-72 79C-74 72-78 68-78 58",Qr=`${Kr}${Xr}C-78 44-69 34-67 20C-65 6-69-8-66-28C-61-63-26-86 12-74Z`,Jr="M15-53C22-42 36-38 41-22C43-15 44-8 45-1C48-6 53-6 55 0",Zr=`${Jr}C59-8 59-18 59-28C57-57 38-77 12-74Z`,Nn=`M6-68C-16-72-42-60-53-36C-42-52-20-64 6-68ZM7-60C-8-54-30-52-44-32C-32-46-10-48 7-60Z
  M22-67C36-66 48-54 51-38C44-52 35-62 22-67ZM-57 6C-55 24-66 38-66 58C-61 42-51 28-57 6Z`,Dn=`M12-74Q16-64 15-53M10-56C-8-44-40-44-51-12M-60-18C-60 0-58 10-60 20M-52 28C-58 48-47 62-46 74Q-46 84-52 92
  M-70 52C-71 66-60 72-63 86M20-56C34-50 46-34 49-12`,Hn=(e,t)=>p`
  <g transform="${me(e)} ${E(e,1)} skewX(${e.swing*.2})">
    <path d=${jn} fill=${t.hair.base} stroke=${t.hair.line} />
    <path d="M-50 0H48C56 26 50 40 54 56Q56 82 38 103H-50Z" fill=${t.hair.deep} />
    <path d="M59 22C62 36 72 46 65 68C65 50 58 40 59 22Z" fill=${t.hair.sheen} />
  </g>`;function In(e,t){let[s,r,o]=[e.turn*7,64+et(e),45+e.puff*5],n=`M-45-14C-46-74 46-74 45-14C46 6 ${o} 25 38 38C31 52 ${s+15} ${r} ${s} ${r}
    C${s-15} ${r} -31 52 -38 38C${-o} 25 -46 6 -45-14Z`,i={lashes:1,browWeight:2.3,browColour:t.hair.shade,noseWidth:.9,lipColour:t.lips.base,lipFullness:1,age:0};return p`
    <g transform=${me(e)}>
      <g transform=${E(e,-1)}>
        ${jt(t)}
        <ellipse cx="47.5" cy="28" rx="4" ry="8" stroke=${Cs} stroke-width="2.2"
          transform="rotate(${e.swing-e.tilt} 47.5 20)" />
      </g>
      ${Nt(e,t,n,p`
          <path d="${Qr}${Zr}" fill=${t.skin.shade} transform="${E(e,1)} translate(1 4.5)" />
          ${Ot(e,t,i)}`)}
      <g transform="${E(e,1)} skewX(${e.swing*.2})">
        <path d=${Zr} fill=${t.hair.base} /><path d=${Qr} fill=${t.hair.base} />
        <path d="${Kr}${Xr}${Jr}" stroke=${t.hair.line} stroke-width="1.2" />
        <path d=${Nn} fill=${t.hair.sheen} />
        <path d=${Dn} stroke=${t.hair.deep} stroke-width="1.1" />
        <path d="M-6-78q-3-9-13-10M22-75q6-8 15-6M-48-60q-9-4-15 2" stroke=${t.hair.base} opacity=${e.frazzle} />
      </g>
    </g>`}function qn(e,t){let{light:s,shade:r,line:o}=t.sweater,n=Math.max(v((e.vigour+1)/2),e.sound),i="M24 202L36 208L48 236L38 241L47 250Q36 296 17 334Q28 262 24 202Z";return p`
    <path d="M-26 207Q-20 232 0 232T26 207L30 260L18 334L24 420H-24L-18 334L-30 260Z" fill=${Yr} />
    <path d="M-24 214Q-18 233 0 233T24 214" stroke="#3b657b" stroke-width="2.6" />
    <path d="M-20 206Q-16 236 0 250Q16 236 20 206" stroke=${Cs} stroke-width="1" />
    <circle cy="253" r="3.2" fill=${Cs} />
    ${K(p`
      <path d=${i} fill=${r} transform="translate(2.5 3.5)" />
      <path d=${i} fill=${s} stroke=${o} stroke-width="1.2" />
      <path d="M17 334L23 420" stroke=${o} />`)}
    <g transform="translate(36 262)">
      <circle r="16" fill="url(#glow)" opacity=${n} />
      <path d=${Oe} fill="#fffbea" stroke=${o} stroke-width="1.3" transform="scale(${.55+.2*n})" />
    </g>`}var eo={colours:{hair:[82,46,44],skin:[224,168,128],eye:[52,134,128],sweater:[232,164,56]},draw(e,t){let s={shoulder:66,waist:57,sleeve:20,handScale:1.1,cuff:Yr};return p`
      <g transform=${Re(e)}>
        ${Hn(e,t)}${Dt(e,t,18)}${Ht(e,t,s,qn(e,t))}
        ${In(e,t)}${ze(e)}${Le(e,t)}${ne(e)}${It(e,t,s)}
      </g>`}};var rt={woman:eo,man:qr,robot:Wr,orb:Fr},ot=Object.keys(rt),Un=new Map([["butler","man"],["grump","robot"],["ship","orb"]]),Es=e=>ot.find(t=>t===String(e).trim().toLowerCase()),Ft=(e,t)=>Es(e)??Un.get(t)??"woman";var J=[83,338,86,420,0,.5,.5,-1],$e=[122,316,78,372,0,0,0,-1],ye=[80,334,4,338,4,.6,.6,-1],Bt=[80,336,22,298,6,.86,.86,-1],je=[62,326,28,230,0,0,.85,-1],to={mug:0,cushion:0},Wt=([e,t,s,r,o,n,i,a])=>({...to,leftElbowX:e,leftElbowY:t,leftX:s,leftY:r,leftBend:o,leftFingers:n,leftPoint:i,leftPalm:a}),be=([e,t,s,r,o,n,i,a])=>({...to,rightElbowX:e,rightElbowY:t,rightX:s,rightY:r,rightBend:o,rightFingers:n,rightPoint:i,rightPalm:a}),k=(e,t=e)=>({...Wt(e),...be(t)}),nt={...k(J),lean:0,rise:0,shoulders:0,tilt:0,turn:0,chin:0,vigour:0,swing:0,frazzle:0,eyes:.9,eyeSlant:0,eyeSmile:0,wink:0,iris:1,gazeX:0,gazeY:0,sparkle:0,welling:0,tears:0,bags:0,snore:0,glasses:0,squeeze:0,brows:0,browSlant:0,browSkew:0,smile:.2,jaw:0,mouthWidth:.4,smirk:0,teeth:0,wobble:0,puff:0,blush:0,flush:0,sound:0},so=Object.keys(nt);function Qt(e,t,s){let r={...e};for(let o of Object.keys(t))r[o]=$(e[o],t[o]??e[o],s);return r}var Vn=[180,360],Zt=class{constructor(t){this.between=t;this.standingDue=0}force(t,s){this.last={name:t,at:s}}offer(t,s){s>=this.freeAt&&this.force(t,s)}interrupt(){this.standingDue=0,this.last&&(this.last={name:"",at:this.last.at})}frame(t,s){t&&s>=Math.max(this.standingDue,this.freeAt)&&(this.force(t,s),this.standingDue=s+this.between(...Vn));let r=(this.last?.at??-1/0)+4;return this.last?.name&&s<r?{emote:this.last,wakeAt:r}:{wakeAt:t?Math.max(this.standingDue,this.freeAt):1/0}}get freeAt(){return(this.last?.at??-1/0)+30}};var Yt={bounce:{seconds:3,pose:{...k([92,334,40,346,10,.8,.8,-1],$e),chin:1,tilt:-9,lean:-3,shoulders:.7,jaw:1.05,mouthWidth:1.1,eyes:0,squeeze:1},swing:{rise:[4,3],shoulders:[.4,3],swing:[12,3]}},clap:{seconds:3,pose:{...k([82,334,24,288,32,.85,.85,-1]),tilt:6},swing:{leftX:[8,2.5],rightX:[8,2.5],rise:[1.5,2.5]}},eye_roll:{seconds:2.2,pose:{gazeY:-1.2,gazeX:0,eyes:.6,chin:.5,tilt:5},swing:{gazeX:[1,.45]}},facepalm:{seconds:3.5,pose:{...Wt([92,262,48,150,-6,.9,.9,-1]),tilt:-8,chin:-.6,turn:-.15,gazeX:.3},swing:{turn:[.08,.9]}},fume:{seconds:2.2,pose:{...k([106,328,100,266,-8,0,0,1]),shoulders:1,puff:1,flush:1},swing:{lean:[.7,6],leftY:[4,5],rightY:[4,5]}},hand_on_heart:{seconds:4,pose:{...Wt(Bt),...be(J),tilt:-8,shoulders:.4},swing:{lean:[1.2,.4]}},look_around:{seconds:4,pose:{turn:0,gazeX:0},swing:{turn:[.6,.25],gazeX:[1,.25]}},look_down:{seconds:4,pose:{chin:-1,gazeY:1,gazeX:-.5,turn:-.3}},nod:{seconds:1.8,pose:{},swing:{chin:[.7,1.6],swing:[6,1.6]}},ponder:{seconds:4,pose:{...k(ye,je),tilt:8,lean:2,gazeX:.7,gazeY:-.6,browSkew:-.5,mouthWidth:.15},swing:{rightPoint:[.15,1.5]}},scratch_head:{seconds:4,pose:{...k(J,[136,208,84,140,6,.6,.6,1]),tilt:-7,chin:-.4,turn:-.25,shoulders:.6},swing:{rightY:[4,2.5]}},shake_head:{seconds:2,pose:{turn:0},swing:{turn:[.55,1.5],swing:[10,1.5]}},shrug:{seconds:3.5,pose:{...k([84,336,102,278,18,.95,.95,-1]),shoulders:1.3,tilt:-12,browSkew:1.1,smirk:-.8,smile:-.35,jaw:0,gazeX:-.5,gazeY:-.4},swing:{shoulders:[.25,.6]}},sigh:{seconds:3,pose:{eyes:0,jaw:.3,mouthWidth:.15,smile:0,chin:-.5},swing:{shoulders:[.9,.33],rise:[3,.33]}},startle:{seconds:3,pose:{...k([96,326,98,254,12,1,1,1]),rise:9,shoulders:1},swing:{swing:[7,3]}},stretch:{seconds:4,pose:{...k([132,176,118,98,-14,0,0,1]),eyes:0,eyeSmile:1,rise:7,shoulders:1.2,chin:.7,tilt:0},swing:{lean:[4,.3]}},sulk:{seconds:5,pose:{...k([80,322,-34,306,8,.7,.7,-1],[80,324,-30,328,10,0,0,-1]),turn:1.15,chin:.8,tilt:8,lean:2,shoulders:.6,eyes:0,eyeSlant:1.1,brows:-.6,browSlant:1.1,puff:.3,mouthWidth:.3,smile:-.7,smirk:0,jaw:0,browSkew:0}},sway:{seconds:5,pose:{},swing:{lean:[3,.4],tilt:[4,.4],swing:[10,.4]}},wave:{seconds:2.6,pose:be([112,312,126,232,0,1,1,1]),swing:{rightX:[10,2],rightBend:[18,2]}},wink:{seconds:3,pose:{...k($e,[104,328,122,258,6,.95,.95,1]),wink:1,jaw:.3,smile:1,smirk:.6,tilt:8,lean:3,gazeX:0},swing:{rightBend:[14,1.8]}},wipe_tear:{seconds:4,pose:{...k([78,290,46,178,0,0,.7,-1],J),eyes:0,tilt:-6},swing:{leftX:[3,1.3],shoulders:[.25,2]}},yawn:{seconds:3.4,pose:{...be([78,296,38,192,-30,.85,.85,-1]),eyes:0,eyeSmile:0,jaw:1.2,smile:0,mouthWidth:.4,chin:.8,shoulders:.7,tilt:-5}}},ro=["look_around","sway","nod"],Ne=e=>e&&Object.hasOwn(Yt,e)?Yt[e]:void 0;function oo(e,{energy:t}){let{happy:s=0,relaxed:r=0,sad:o=0,angry:n=0,surprised:i=0,blush:a=0,lids:l=0}=e,c=Math.max(n,i,o),h=g(t,-.05,-.45)*(1-g(c,.25,.6)),d=g(l,.1,.4)*g(s,.1,.4);return{happy:s,relaxed:r,sad:o,angry:n,surprised:i,blush:a,teasing:d,dozing:h*g(r,.15,.7),weary:h*(1-g(r+s,.15,.6)),intent:g(t,.2,.5)*(1-g(Math.max(s,c,r),.2,.45)),fond:g(a,.3,.6)*g(s,.1,.4)*(1-g(o,0,.25))*(1-d),thrilled:g(s,.4,.8)*g(i,.1,.4),gleeful:g(s+r*.5,.72,.85)*(1-g(c,.1,.3)),peeved:g(n,.2,.4)*(1-g(n,.6,.9)),furious:g(n,.6,.95),flustered:g(a,.7,1)}}function no(e,t){let s=oo(e,t),{happy:r,relaxed:o,sad:n,angry:i,surprised:a,dozing:l,weary:c,intent:h,teasing:d,furious:u}=s,y=.92+.3*a*(1-.7*s.thrilled)-.3*o*(1-s.fond)-.2*n-.28*u,b=.36*s.peeved+.46*c+.1*h+.06*d;return{...nt,rise:5*t.energy-7*n-8*c+4*a,shoulders:.7*u+.5*a-.8*n-.9*c+.5*s.fond,tilt:5*r+10*l*(1-s.fond)+5*s.fond-9*d-4*n-6*c-4*s.peeved,turn:.4*d-.3*s.peeved,chin:.3*r-.7*n-.45*u-.4*c-.3*h,vigour:v(1.5*t.energy+.4*r+a-1.1*n,-1,1),frazzle:g(i,.3,.9),eyes:(y-b)*(1-l)*(1-s.gleeful),eyeSlant:1.1*u+.3*s.peeved+.15*h-.8*n,eyeSmile:Math.max(s.gleeful,.6*r*(1-a)*(1-l),.42*s.fond),wink:g(d,.5,1)*.12,iris:1-.2*a*(1-s.thrilled)*a-.12*u,gazeX:.85*s.peeved-.75*d-.8*s.flustered,gazeY:.45*n*(1-r)+.3*c,sparkle:s.thrilled,welling:g(n,.35,.55),tears:g(n,.75,1),bags:c,snore:l*(1-s.fond),glasses:h,brows:a+.3*r-.7*i-.35*h-.3*c-.3*l,browSlant:1.15*i+.25*s.peeved+.2*h-1.5*n-.25*o-.12*s.fond,browSkew:1.1*d+.35*s.peeved,smile:v(.2+1.3*r+1.1*o-1.3*n*(1-r)-1.1*i,-1,1)*(1-.9*a*(1-s.thrilled))*(1-.9*l*(1-s.fond)),jaw:Math.max(g(r,.45,1)*.6+.25*g(r,.45,.6)*(1-l)-.35*n,.9*a,.55*u,.16*l*(1-s.fond),.22*c)*(1-s.fond)+.22*s.fond*(1-l),mouthWidth:.4+.55*r+.2*o*(1-l)+.55*u-.15*a-.4*l*(1-s.fond)-.15*h,smirk:.9*d-.5*s.peeved,teeth:u,wobble:Math.max(s.flustered,g(n,.8,1)),blush:.5*s.blush+.5*s.flustered,flush:Math.max(u,.3*s.flustered)}}function io(e,t){let s=oo(e,t);return[[.4,k(J)],[s.relaxed,{...k([88,338,46,322,-4,.55,.55,-1]),mug:1}],[s.happy,k(J,$e)],[s.sad,k([72,338,-18,330,14,.6,.6,-1],[78,340,72,420,0,.5,.5,-1])],[s.weary,k([78,342,74,424,0,.5,.5,-1])],[s.peeved,k($e)],[s.furious,k([104,334,96,280,-8,0,0,1])],[s.intent,k(ye,je)],[s.fond,k(Bt,J)],[s.teasing,k($e,[90,336,104,270,14,.95,.95,1])],[s.thrilled,k([104,326,128,252,6,1,1,1])],[s.dozing,k(ye,[70,316,42,204,24,.75,.75,-1])],[s.dozing*s.fond*1.1,{...k([88,330,22,308,6,.8,.8,-1],[88,340,26,338,8,.8,.8,-1]),cushion:1}]].reduce((o,n)=>n[0]>o[0]?n:o)[1]}var Gn=.25,Fn={energy:.1,warmth:.1},Bn=be([116,272,78,172,8,.8,.8,1]),it=e=>e.gestures&&e.intensity>=Gn,Wn=e=>Math.min(e,1+(e-1)*.2);function Qn(e,t){let s={eyes:Math.max(e.eyes,.7),eyeSmile:Math.min(e.eyeSmile,.4),snore:0};switch(t.activity){case"listening":return{...e,...s,...it(t)&&{...Bn,tilt:8,lean:2.5,turn:-.2},eyes:Math.max(e.eyes,1),brows:e.brows+.6,gazeX:0,gazeY:0,jaw:0,vigour:1,sound:1};case"processing":return{...e,...s,...it(t)&&{...k(ye,je),tilt:-5},gazeX:-.7,gazeY:-.8,jaw:0,browSkew:.5};case"responding":return{...e,...s,gazeX:0,gazeY:0,jaw:.45,teeth:0,wobble:0,sound:1};default:return e}}function ao(e,t){let s=e.sulk?.face??t.face??e.mood.face,r=s!==e.mood.face,o=r?Fn:e.dials,n=e.face?Wn(e.intensity):0,i=Qt(nt,no(s,o),n);if((r||t.glancing)&&(i.eyes*=1-v((s.lids??0)*n,0,.7)),it(e)){let a=e.sulk?Ne(e.sulk.hold):t.move,l=io(s,o),c=e.activity==="listening"||a?.pose.mug===0,h=e.sulk||c&&(l.mug||l.cushion);i={...i,...h?{}:l,...a?.pose}}return e.sulk?e.activity==="responding"?{...i,jaw:.3,sound:1}:i:t.face&&e.activity!=="listening"?{...i,sound:+(e.activity==="responding")}:Qn(i,e)}var Zn=6,Yn=.17,lo=.2,co=[2.5,6],Kn=.7,Xn=.85,Ts=3,ho=[8,20],po=[20,40],Kt=class{constructor(t,s,r=Math.random){this.random=r;this.still=!1;this.drawnAt=0;this.mouth=0;this.scene=t,this.blinkAt=s+this.between(...co),this.glanceAt=s+this.between(...ho),this.idleAt=s+this.between(...po),this.emotes=new Zt((o,n)=>this.between(o,n))}setScene(t){t.sulk&&!this.scene.sulk&&(this.feeling=this.playing=void 0,this.emotes.interrupt()),this.scene.emotes&&!t.emotes&&this.emotes.interrupt(),this.scene=t}feel({face:t,gesture:s},r){this.scene.sulk||(this.feeling={face:t,until:r+Zn},this.play(s,r))}play(t,s){let r=Ne(t);this.playing=r&&{move:r,from:s,until:s+r.seconds},this.idleAt=s+this.between(...po)}emote(t,s,r=!1){r?this.emotes.force(t,s):this.emoting&&!this.scene.sulk&&this.emotes.offer(t,s)}frame(t,s){let{scene:r,still:o}=this;this.advance(t);let n=it(r)&&!r.sulk?this.playing?.move:void 0,i=!o&&t>=this.glanceAt,a=ao(r,{face:this.feeling?.face,move:n,glancing:i}),l=Math.min(t-this.drawnAt,.05),c=Qt(this.pose??a,a,1-Math.exp(-l/Yn)),h=o||so.every(x=>Math.abs(c[x]-a[x])<.02);this.pose=h?a:c,this.drawnAt=t;let d=this.emoting?(r.sulk??r.mood).emote:null,{emote:u,wakeAt:y}=this.emotes.frame(d,t),b=[y,this.feeling?.until??1/0,this.playing?.until??1/0];if(o)return{pose:a,move:n,emote:u,wakeAt:Math.min(...b)};let A=!h||n?.swing||r.activity==="responding",_=this.glanceAt+(i?Ts:0);return{pose:this.enliven(this.pose,n,t,s),move:n,emote:u,wakeAt:A?t:Math.min(...b,this.blinkAt,this.idleAt,_)}}get emoting(){return this.scene.emotes&&this.scene.intensity>0}between(t,s){return $(t,s,this.random())}advance(t){if(t>=(this.feeling?.until??1/0)&&(this.feeling=void 0),t>=(this.playing?.until??1/0)&&(this.playing=void 0),t>=this.blinkAt+lo&&(this.blinkAt=t+this.between(...co)),t>=this.glanceAt+Ts&&(this.glanceAt=t-Ts+this.between(...ho)),t>=this.idleAt){let{mood:s,activity:r}=this.scene,o=s.idle.length&&this.random()<.5?s.idle:ro,n=!this.still&&r==="idle";this.play(n?o[Math.floor(this.random()*o.length)]:null,t)}}enliven(t,s,r,o){let n={...t};if(s?.swing&&this.playing){let i=r-this.playing.from,a=g(i,0,.4)*g(i,s.seconds,s.seconds-.5);for(let[l,[c,h]]of Object.entries(s.swing))n[l]+=a*c*Math.sin(2*Math.PI*h*i)}if(this.scene.activity==="responding"){let i=o??v(.4+.35*Math.sin(r*23)+.25*Math.sin(r*8.7));this.mouth=$(this.mouth,i,Kn),n.jaw=this.mouth*Xn,n.mouthWidth*=1-.3*this.mouth,n.chin+=.12*this.mouth}return r>=this.blinkAt&&(n.eyes*=1-Math.sin(Math.PI*(r-this.blinkAt)/lo)),n}};var ei=.22,uo=(e,t)=>p`
  <path d=${e} stroke="#fff" stroke-width="5.6" /><path d=${e} stroke=${t} stroke-width="3" />`,mo=(e,t,s)=>p`
  <path d=${e} fill=${t} stroke="#fff" stroke-width="1.5" />
  <path d=${s} stroke="#fff" stroke-width="1.4" opacity=".8" />`,Xt={hearts:{count:2,motion:"float",size:.056,drawing:mo(Ur,"#f9716b","M-6.5-3.5q0-2.5 2-2.8")},sweat:{count:1,motion:"slide",size:.06,drawing:mo("M0-11C3-5 7-1 7 3.5A7 7 0 0 1-7 3.5C-7-1-3-5 0-11Z","#62c1f8","M-4 3q0 3 2.5 4")},anger:{count:1,motion:"throb",size:.062,drawing:uo("M-3-9q0 6-6 6M3-9q0 6 6 6M-3 9q0-6-6-6M3 9q0-6 6-6","#ef3b45")},question:{count:1,motion:"bob",size:.072,drawing:uo("M-5-4.5C-5-10.5 5-10.5 5-4.5C5-1 0-1 0 3M0 8.5v.1","#3d8bf2")}},ti=[[78,22],[22,30],[87,43],[12,48],[68,9],[30,11],[91,16],[9,19]];function fo(e,t,s){let r=e.toLowerCase(),o=l=>Object.hasOwn(l,r)?l[r]:void 0,n=o(t)??o(Xt);if(!n)return m;let i=`${n.size/ei*Lr*100/Pe.width}%`,a="url"in n?f`<img src=${n.url} alt="" @error=${()=>s(n.url)} style=${N({width:`${n.frames*100}%`,animationDuration:`${n.frames/n.fps}s`,animationTimingFunction:`steps(${n.frames})`})} />`:f`<svg viewBox="-12 -12 24 24" fill="none" stroke-linecap="round" stroke-linejoin="round">
          ${n.drawing}
        </svg>`;return ti.slice(0,n.count).map(([l,c],h)=>f`
      <div class="emote ${n.motion}" data-emote=${r} style=${N({width:i,left:`${l}%`,top:`${c}%`,"--delay":`${h*.15}s`})}>${a}</div>`)}var go=S`
  .emote {
    position: absolute;
    aspect-ratio: 1;
    overflow: hidden;
    translate: -50% -50%;
    --time: calc(${4}s - var(--delay));
    --appear: appear var(--time) var(--delay) both;
  }
  .emote > * { display: block; height: 100%; }
  .emote img { animation: frames infinite; }
  .float { animation: var(--appear), float var(--time) var(--delay) ease-out both; }
  .slide { animation: var(--appear), slide var(--time) var(--delay) ease-in both; }
  .throb { animation: var(--appear), throb 0.35s alternate infinite ease-in-out; }
  .bob { animation: var(--appear), bob 0.6s alternate infinite ease-in-out; }
  @keyframes frames { to { transform: translateX(-100%); } }
  @keyframes appear { 0% { opacity: 0; scale: 0.3; } 8%, 82% { opacity: 1; scale: 1; } 100% { opacity: 0; } }
  @keyframes float {
    0% { transform: translateY(50%) rotate(-10deg); }
    50% { transform: translate(12%, -20%) rotate(10deg); }
    100% { transform: translateY(-90%) rotate(-6deg); }
  }
  @keyframes slide { from { transform: translateX(-30%); } to { transform: translate(-15%, 90%); } }
  @keyframes throb { to { transform: scale(1.25); } }
  @keyframes bob { to { transform: translateY(-18%) rotate(10deg); } }
`;var si=1/30,ri=[[-146,34,.8],[-164,168,.55],[-60,-24,.6],[132,20,.6],[162,150,.8],[84,-44,.9],[-250,60,.5],[256,226,.6]],at=()=>performance.now()/1e3,V=class extends I{constructor(){super(...arguments);this.look="woman";this.colours={};this.sprites={};this.inView=!0;this.reducedMotion=matchMedia("(prefers-reduced-motion: reduce)");this.observer=new IntersectionObserver(s=>{this.inView=s.at(-1)?.isIntersecting??!0,this.tick()});this.tick=()=>{clearTimeout(this.timer);let s=this.isConnected&&this.inView&&!document.hidden;if(this.toggleAttribute("paused",!s),!this.director||!s&&this.frame)return;let r=at();this.director.still=this.reducedMotion.matches,this.frame=this.director.frame(r,this.loudness?.());let o=Math.max(this.frame.wakeAt-r,si);s&&o<1/0&&(this.timer=setTimeout(this.tick,o*1e3))}}feel(s){this.director?.feel(s,at()),this.tick()}play(s){this.director?.play(s,at()),this.tick()}emote(s,r=!1){this.director?.emote(s,at(),r),this.tick()}connectedCallback(){super.connectedCallback(),this.observer.observe(this),document.addEventListener("visibilitychange",this.tick),this.reducedMotion.addEventListener("change",this.tick)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect(),document.removeEventListener("visibilitychange",this.tick),this.reducedMotion.removeEventListener("change",this.tick),clearTimeout(this.timer)}willUpdate(s){!s.has("scene")||!this.scene||(this.director??=new Kt(this.scene,at()),this.director.setScene(this.scene),this.tick())}reportBroken(s){this.dispatchEvent(new CustomEvent("broken-image",{detail:s}))}render(){let{scene:s,frame:r,picture:o}=this;if(!s||!r)return m;let n=r.emote,i=rt[this.look],a=Ce(s.dials);return f`
      <div class="backdrop" style=${N({color:j(a)})}></div>
      <div class="square">
        <svg class="halo" viewBox="-180 0 360 360" aria-hidden="true">
          <circle cy="190" r="176" /><circle cy="190" r="138" />
          ${ri.map(([l,c,h])=>p`<path d=${Oe} transform="translate(${l} ${c}) scale(${h})" />`)}
        </svg>
        ${o?m:zr(i.draw(r.pose,pr({...i.colours,...this.colours},a)))}
      </div>
      ${o?f`<img class="picture" src=${o} alt="" @error=${()=>this.reportBroken(o)} />`:m}
      <div class="square emotes">
        ${n?Te(n.at,fo(n.name,this.sprites,l=>this.reportBroken(l))):m}
      </div>`}};V.styles=[go,S`
      :host { display: block; position: relative; overflow: hidden; container-type: size; }
      .backdrop, .picture, svg.halo, svg.figure { position: absolute; inset: 0; width: 100%; height: 100%; }
      .backdrop { background: currentColor; opacity: 0.42; transition: color 1.5s; }
      /* In a tall card she grows past its sides, as far as her outstretched hands allow. */
      .square { --side: min(100cqh, 118cqw); position: absolute; bottom: 0; left: calc(50% - var(--side) / 2); width: var(--side); height: var(--side); }
      .emotes { left: calc(50% - 50cqmin); width: 100cqmin; }
      .halo, .figure { overflow: visible; }
      .halo { fill: #fff; }
      .halo circle { opacity: 0.16; }
      .halo path { opacity: 0.75; }
      .picture { object-fit: contain; object-position: bottom; }
      /* Steps this small cannot be seen, and spare a tablet sixty repaints a second. */
      .figure { transform-origin: bottom; animation: breathe 2.4s alternate infinite steps(18); }
      @keyframes breathe { to { transform: scale(1.004, 1.012); } }
      :host([paused]) * { animation-play-state: paused !important; }
      @media (prefers-reduced-motion: reduce) {
        * { animation: none !important; transition: none !important; }
      }
    `],w([L({attribute:!1})],V.prototype,"scene",2),w([L({attribute:!1})],V.prototype,"look",2),w([L({attribute:!1})],V.prototype,"colours",2),w([L({attribute:!1})],V.prototype,"sprites",2),w([L({attribute:!1})],V.prototype,"picture",2),w([L({attribute:!1})],V.prototype,"loudness",2),w([O()],V.prototype,"frame",2),V=w([B("assist-moods-stage")],V);var $o=.15,yo={face:{},idle:[],emote:null,middle:{energy:.1,warmth:.1}};function bo(e,t){let{character:s,settings:r,now:o,details:n}=e,a=!(!t.mood&&(!r.moods||o.focused))&&s.moods[t.mood??o.mood]||yo,l=a===yo||t.mood?a.middle:n??a.middle,c=t.away??(!t.mood&&o.back_at!==null);return{...r,mood:a,dials:{energy:$(a.middle.energy,l.energy,$o),warmth:$(a.middle.warmth,l.warmth,$o)},sulk:c?s.walk_away:void 0,activity:t.activity??e.activity}}function vo(e,t){let s={};for(let r of Qe){let o=e[`${r}_color`];if(o===void 0)continue;let n=_t(o);if(!n)throw new Error(t(`${r}_color`));s[r]=n}return s}var Ps=({moods:e,feelings:t,walk_away:s,compliment:r})=>[...Object.values(e),...Object.values(t),s,r].flatMap(({emote:o})=>o??[]);function wo(e,t){let{moods:s,feelings:r,walk_away:o}=e,i=[...[...Object.values(s).flatMap(a=>a.idle),...Object.values(r).map(a=>a.gesture),o.hold].filter(a=>!Ne(a)),...Ps(e).filter(a=>!t.includes(a.toLowerCase()))];return[...new Set(i)].filter(a=>a!==null)}function ko(e){let t=Math.max(0,Math.ceil(e/1e3)),[s,r]=[Math.floor(t/3600),Math.floor(t/60)%60],o=n=>String(n).padStart(2,"0");return`${s?`${s}:${o(r)}`:r}:${o(t%60)}`}var De="walked_away",Jt=e=>e.normalize("NFC").toLowerCase(),Ls=e=>Object.keys({...Xt,...e.art.sprites}),zs=e=>Jt(String(e??"")).split(/[/\\]/).map(t=>t.trim()).findLast(Boolean)??"",xo=(e,t)=>[Jt(t),Jt(R(e,t))];function _o(e,t,s,r){let o=new Map(Object.entries(e.art.pictures[s]??{}));return xo(t,r).map(n=>o.get(n)).find(Boolean)}var Rs=e=>decodeURIComponent(e.replace(/^.*?\/emotes\/|\?.*$/g,""));function Mo(e,t,s,r){let{art:o,character:n}=e,{problems:i}=t,a=wo(n,Ls(e)),l=[...Object.keys(n.moods),De].flatMap(d=>xo(t,d)),c=Object.entries(o.pictures[s]??{}),h=c.filter(([d])=>!l.includes(d));return[...o.errors,...r.map(d=>i.image(`emotes/${Rs(d)}`)),...a.length?[i.unknown(a.join(", "))]:[],...s&&!c.length?[i.pictures(s)]:[],...h.length?[i.strays(h.map(([,d])=>Rs(d)).join(", "))]:[]]}function Ao({art:e,character:t}){let s=[...Object.keys(Xt),...Ps(t).map(Jt)];return Object.entries(e.sprites).filter(([r])=>!s.includes(r)).map(([,r])=>Rs(r.url))}var es=e=>({name:e,selector:{boolean:{}}}),He=class extends I{constructor(){super(...arguments);this.config={};this.form=Me({name:"look",selector:{select:{mode:"dropdown",options:ot.map(s=>({value:s,label:H().looks[s]}))}}},es("talk"),es("captions"),es("satellite_captions"),{name:"",type:"grid",schema:Qe.map(s=>({name:`${s}_color`,selector:{color_rgb:{}}}))},{name:"pictures",selector:{text:{}}},es("preview"))}setConfig(s){this.config=s}get usualColours(){let{hass:s,config:r}=this,o=s?.states[String(r.entity)]?.attributes.character,{colours:n}=rt[Ft(r.look,o)];return Qe.map(i=>[`${i}_color`,n[i]])}changed(s){let r={...s.detail.value};for(let[o,n]of this.usualColours)`${r[o]}`==`${n}`&&delete r[o];this.dispatchEvent(new CustomEvent("config-changed",{detail:{config:r},bubbles:!0,composed:!0}))}render(){let{config:s,form:r}=this,o=this.usualColours.map(([n,i])=>[n,_t(s[n])??i]);return f`<ha-form
      .hass=${this.hass}
      .data=${{...s,...Object.fromEntries(o)}}
      .schema=${r.schema}
      .computeLabel=${r.computeLabel}
      .computeHelper=${r.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`}};w([L({attribute:!1})],He.prototype,"hass",2),w([O()],He.prototype,"config",2),He=w([B("assist-moods-portrait-editor")],He);var oi=["listening","processing","responding"],ts=(e,t,s)=>f`<button aria-pressed=${s??m} @click=${t}>${e}</button>`;function So(e,t,s){let{pretence:r}=e,{moods:o,feelings:n}=t.character,i=(l,c,h)=>ts(l,()=>e.pretence=c,h),a={moods:[i(s.preview.live,{},!Object.values(r).some(Boolean)),...Object.keys(o).map(l=>i(R(s,l),{mood:l},r.mood===l)),i(q(s,De),{away:!0},!!r.away)],activity:oi.map(l=>{let c=r.activity===l;return i(s.activity[l],{...r,activity:c?void 0:l},c)}),feelings:Object.entries(n).map(([l,c])=>ts(q(s,l),()=>{e.stage?.feel(c),c.emote&&e.stage?.emote(c.emote,!0)})),gestures:Object.keys(Yt).map(l=>ts(l,()=>e.stage?.play(l))),emotes:Ls(t).map(l=>ts(l,()=>e.stage?.emote(l,!0)))};return f`<div class="preview">
    ${Object.entries(a).map(([l,c])=>f`
        <div role="group" aria-labelledby=${l}>
          <h3 id=${l}>${s.preview[l]}</h3>
          <div class="buttons">${c}</div>
        </div>`)}
  </div>`}function Co(e,t,s){let r=e.subscribeMessage(s,{type:"assist_moods/captions",entity_id:t},{resubscribe:!1});return r.catch(()=>{}),()=>r.then(o=>o()).catch(()=>{})}var ni=`registerProcessor("recorder", class extends AudioWorkletProcessor {
  chunk = new Int16Array(2048);
  filled = 0;
  process([[samples = []]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled < this.chunk.length) continue;
      this.port.postMessage(this.chunk);
      this.filled = 0;
    }
    return true;
  }
});`;function Eo(e){return isSecureContext?e.name==="NotAllowedError"?"refused":"no_microphone":"insecure"}async function To(e){let t=await navigator.mediaDevices.getUserMedia({audio:{channelCount:1}}),s=new AudioContext,r=()=>{for(let n of t.getTracks())n.stop();s.state!=="closed"&&s.close()},o=URL.createObjectURL(new Blob([ni],{type:"text/javascript"}));try{await s.audioWorklet.addModule(o);let n=new AudioWorkletNode(s,"recorder");n.port.onmessage=i=>e(i.data),s.createMediaStreamSource(t).connect(n).connect(s.destination)}catch(n){throw r(),n}finally{URL.revokeObjectURL(o)}return{sampleRate:s.sampleRate,stop:r}}var ss=class{constructor(t,s,r){this.connection=t;this.onEvent=r;this.waiting=[];this.cancelled=!1;this.lost=()=>this.receive({type:"error",data:{code:"offline"}});t.addEventListener("disconnected",this.lost),this.subscription=t.subscribeMessage(o=>this.receive(o),{type:"assist_pipeline/run",...s},{resubscribe:!1}),this.subscription.catch(o=>this.receive({type:"error",data:o}))}send(t){if(this.cancelled)return;if(typeof this.handler!="number"){this.waiting.push(t);return}let s=new Uint8Array(1+t.byteLength);s[0]=this.handler,s.set(new Uint8Array(t.buffer),1),this.connection.socket?.send(s)}cancel(){this.cancelled||(this.cancelled=!0,this.connection.removeEventListener("disconnected",this.lost),this.subscription.then(t=>t()).catch(()=>{}))}receive(t){if(!this.cancelled){if(t.type==="run-start"){this.handler=t.data.runner_data.stt_binary_handler_id;for(let s of this.waiting.splice(0))this.send(s)}this.onEvent(t)}}};var ii=new Map([["stt-no-text-recognized","not_heard"],["stt-provider-missing","no_speech_to_text"],["pipeline-not-found","no_pipeline"],["offline","offline"]]),ai=/^\[[^\]]*\]$/,rs=class{constructor(t,s,r=To){this.changed=t;this.player=s;this.startRecording=r;this.activity="idle";this.caption={};this.unspoken=!1;this.detail="";this.id=null}tap(t){let{turn:s}=this;s?s.recording&&s.speechBegan?(s.run?.send(new Int16Array),this.stopListening(s),this.changed()):this.stop():(this.player.unlock(),this.listen({line:t,spoken:!0}))}type(t,s){this.stop(),this.player.unlock();let r={line:t};this.begin(r)&&(this.caption={heard:s},this.activity="processing",this.run(r,{start_stage:"intent",input:{text:s}}))}stop(t){this.turn?.recording?.stop(),this.turn?.run?.cancel(),this.player.stop(),this.turn=void 0,this.activity="idle",this.trouble=t,this.changed()}begin(t){return t.line.pipeline?t.line.connection.connected?(this.turn=t,this.trouble=void 0,t.followUp||([this.caption,this.unspoken]=[{},!1])):this.stop("offline"):this.stop("no_pipeline"),this.turn===t}async listen(t){if(!this.begin(t))return;if(!t.line.pipeline?.listens)return this.stop("no_speech_to_text");let s;try{s=await this.startRecording(r=>t.recording&&t.run?.send(r))}catch(r){this.turn===t&&this.stop(Eo(r));return}if(this.turn!==t)return s.stop();t.recording=s,this.activity="listening",this.run(t,{start_stage:"stt",input:{sample_rate:s.sampleRate}})}run(t,s){let{connection:r,pipeline:o}=t.line,n=o?.speaks?"tts":"intent",i={...s,end_stage:n,pipeline:o?.id,conversation_id:this.id};t.run=new ss(r,i,a=>{this.receive(t,a),this.changed()}),this.changed()}stopListening(t){t.recording?.stop(),t.recording=void 0,this.activity="processing"}receive(t,s){switch(s.type){case"run-start":t.soundUrl=s.data.tts_output?.url;break;case"stt-vad-start":t.speechBegan=!0;break;case"stt-vad-end":this.stopListening(t);break;case"stt-end":this.stopListening(t),this.caption={heard:s.data.stt_output.text.trim()};break;case"intent-progress":this.stream(t,s.data.chat_log_delta??{}),s.data.tts_start_streaming&&this.play(t,t.soundUrl);break;case"intent-end":{let{conversation_id:r,continue_conversation:o,response:n}=s.data.intent_output;this.id=r,t.asksBack=o,this.caption={...this.caption,said:n.speech.plain?.speech};break}case"tts-end":this.play(t,s.data.tts_output.url);break;case"error":this.fail(t,s.data);break;case"run-end":this.finish(t)}}stream(t,{role:s,content:r}){if(t.role=s??t.role,t.role!=="assistant")return;let o=(s?"":this.caption.said??"")+(r??"");this.caption={...this.caption,said:o}}play(t,s){if(!s||t.playing||ai.test(this.caption.said??""))return;let r=()=>{this.turn===t&&(this.activity="responding",this.changed())};t.playing=this.player.play(s,r).catch(()=>{this.turn===t&&([this.trouble,this.unspoken]=["no_sound",!0])})}fail(t,{code:s,message:r=""}){let o=ii.get(s)??"failed";this.detail=r,this.unspoken=!0,this.stop(o==="not_heard"&&t.followUp?void 0:o)}async finish(t){t.run?.cancel(),this.unspoken||=!t.playing,await t.playing,this.turn===t&&(t.asksBack&&t.spoken&&!this.trouble?this.listen({line:t.line,spoken:!0,followUp:!0}):this.stop(this.trouble))}};var Po=.008,li=.99,Ro=.04,os=class{constructor(){this.audio=new Audio;this.samples=new Float32Array(1024);this.peak=Ro;this.loudness=()=>{let{samples:t}=this;this.analyser?.getFloatTimeDomainData(t);let s=Math.sqrt(t.reduce((r,o)=>r+o**2,0)/t.length);return this.peak=Math.max(s,this.peak*li,Ro),v((s-Po)/(this.peak-Po))}}unlock(){this.context||(this.context=new AudioContext,this.analyser=new AnalyserNode(this.context,{fftSize:this.samples.length}),this.context.createMediaElementSource(this.audio).connect(this.analyser).connect(this.context.destination)),this.context.resume(),this.audio.load()}play(t,s){let{audio:r}=this;return new Promise((o,n)=>{r.onended=()=>o(),r.onerror=()=>n(r.error),r.src=t,r.play().then(s,n)})}stop(){this.audio.removeAttribute("src"),this.audio.load(),this.context?.suspend()}};var ci=8e3,di=70,hi=1e3,Lo=["insecure","refused","no_microphone","no_speech_to_text"],ns=class{constructor(t){this.host=t;this.player=new os;this.conversation=new rs(()=>this.conversationChanged(),this.player);this.typing=!1;this.wantsFocus=!1;this.leave=()=>{(document.hidden||!this.host.isConnected)&&this.conversation.stop()};t.addController(this)}hostConnected(){document.addEventListener("visibilitychange",this.leave)}hostDisconnected(){document.removeEventListener("visibilitychange",this.leave),this.leave(),this.overhear()}hostUpdated(){this.wantsFocus&&this.host.renderRoot.querySelector("input")?.focus(),this.wantsFocus=!1;let t=this.host.renderRoot.querySelector(".said");t&&this.conversation.activity==="processing"&&(t.scrollTop=t.scrollHeight)}overhear(t){t?.key!==this.following?.key&&(this.following?.stop(),this.overheard=void 0,this.following=t&&{key:t.key,stop:Co(t.connection,t.entity,s=>{this.conversation.activity==="idle"&&(this.overheard=s,this.clearLater(s))})})}conversationChanged(){let{trouble:t,caption:s}=this.conversation;Lo.includes(t)&&(this.typing=this.wantsFocus=!0),this.overheard=void 0,this.clearLater(s)}clearLater({said:t=""}){let{conversation:s,host:r}=this;clearTimeout(this.timer),r.redraw(),s.activity==="idle"&&(this.timer=setTimeout(()=>{this.overheard=void 0,s.caption={},Lo.includes(s.trouble)||(s.trouble=void 0),r.redraw()},ci+t.length*di))}renderButton(t,s,r){let{conversation:o}=this,{activity:n}=o,i={idle:s.talk.start(r),listening:s.talk.stopListening}[n];return f`
      <button class="talk ${n}" aria-label=${i??s.talk.interrupt(r)}
        @click=${()=>o.tap(t)}
        @keydown=${a=>a.key==="Escape"&&o.stop()}>
        <span><ha-icon icon=${i?"mdi:microphone":"mdi:stop"}></ha-icon></span>
      </button>`}renderCaptions(t,s,r){let{caption:o,unspoken:n}=this.conversation,i=r||n||this.typing,{heard:a,said:l}=this.overheard??(i?o:{});return f`
      <div class="captions" role="log" aria-label=${t.labels.captions} aria-live=${n?"polite":"off"}>
        ${a?f`<p class="heard"><b class="unseen">${t.talk.heard}: </b>${a}</p>`:m}
        ${l?Te(a,f`<p class="said" tabindex="0"><b class="unseen">${s}: </b>${l}</p>`):m}
      </div>`}renderKeyboardButton(t){let s=()=>{this.typing=this.wantsFocus=!this.typing,this.typing||(this.conversation.trouble=void 0),this.host.redraw()};return f`<button class="icon" aria-label=${t.talk.type} aria-pressed=${this.typing} @click=${s}>
      <ha-icon icon="mdi:keyboard-outline"></ha-icon>
    </button>`}renderTyping(t,s,r){let{trouble:o,detail:n}=this.conversation,i=l=>{l.preventDefault();let c=l.target,h=String(new FormData(c).get("message")).trim();h&&(this.conversation.type(t,h),this.conversation.trouble||c.reset())},a=o&&`${s.talk.troubles[o]}${o==="failed"?` ${n}`:""}`;return f`
      <div role="alert">${a?f`<p class="trouble quiet">${a}</p>`:m}</div>
      ${this.typing?f`<form @submit=${i}>
              <input name="message" autocomplete="off" enterkeyhint="send" maxlength=${hi}
                aria-label=${s.talk.message(r)} placeholder=${s.talk.message(r)} />
              <button class="icon" aria-label=${s.talk.send}><ha-icon icon="mdi:send"></ha-icon></button>
            </form>`:m}`}},zo=S`
  button.talk, button.talk:hover {
    position: absolute;
    inset: 0;
    width: 100%;
    border: none;
    border-radius: 0;
    background: none;
    outline-offset: -3px;
    -webkit-tap-highlight-color: transparent;
  }
  .talk span {
    position: absolute;
    inset: auto 3cqmin 3cqmin auto;
    display: grid;
    place-items: center;
    width: var(--badge);
    height: var(--badge);
    border-radius: 50%;
    background: var(--primary-color);
    box-shadow: 0 2px 8px #0004;
    color: var(--text-primary-color);
    --mdc-icon-size: calc(var(--badge) * 0.54);
  }
  .talk.listening span { background: var(--error-color); outline: 5px solid #fff9; }
  ha-icon { display: flex; }
  .captions {
    position: absolute;
    inset: auto calc(var(--badge) + 6cqmin) 3cqmin 3cqmin;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    max-height: 42%;
    font-size: clamp(13px, 3.4cqmin, 28px);
    line-height: 1.3;
    pointer-events: none;
  }
  .captions p { padding: 0.45em 0.8em; border-radius: 0.9em; overflow-wrap: anywhere; box-shadow: 0 1px 6px #0003; }
  .heard { flex: none; align-self: end; max-height: 2.6em; overflow: hidden; background: #26303ce6; color: #fff; }
  .said { align-self: start; overflow-y: auto; background: var(--card-background-color); pointer-events: auto; }
  /* A wide card has room for them beside her. */
  @container (min-aspect-ratio: 1.5) {
    .captions { inset: 8% 3cqmin calc(var(--badge) + 6cqmin) calc(50% + 30cqh); justify-content: center; max-height: none; }
    .heard { max-height: 5.2em; }
  }
  /* A tall one has room above her. */
  @container (max-aspect-ratio: 0.76) {
    .captions { inset: 3cqmin 3cqmin 104cqw; max-height: none; font-size: clamp(15px, 3.4cqmin, 28px); }
  }
  .trouble { padding: 0 16px 10px; overflow-wrap: anywhere; }
  form { display: flex; gap: 8px; padding: 0 16px 12px; }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 16px;
    border: 1px solid var(--divider-color);
    border-radius: 22px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: max(1em, 16px);
  }
`;var ee=class extends D{constructor(){super(...arguments);this.pretence={};this.broken=[];this.talking=new ns(this);this.colours={}}static getConfigElement(){return document.createElement("assist-moods-portrait-editor")}setConfig(s){let{problems:r}=H();if(s.look&&!Es(s.look))throw new Error(r.look(ot.join(", ")));this.colours=vo(s,r.colour),this.pretence={},super.setConfig(s)}getCardSize(){return this.config.preview?18:9}getGridOptions(){return{columns:12,min_columns:4,min_rows:3}}received(s){super.received();let r=this.feed?.view;r?.art!==this.art&&([this.art,this.broken]=[r?.art,[]]),s&&this.updateComplete.then(()=>this.stage?.updateComplete).then(()=>{let o=s.feeling&&r?.character.feelings[s.feeling];s.emote&&this.stage?.emote(s.emote),o&&this.stage?.feel(o)})}willUpdate(s){super.willUpdate(s);let{feed:r,hass:o}=this,{entity:n="",satellite_captions:i,talk:a}=this.config,l={connection:o.connection,entity:n,key:`${n} ${r?.connections}`};this.talking.overhear(i&&r?.view?.captions?l:void 0);let{conversation:c}=this.talking;!(a&&r?.view)&&c.activity!=="idle"&&c.stop()}updated(){clearTimeout(this.timer),this.feed?.view?.now.back_at&&(this.timer=setTimeout(this.redraw,1e3))}renderView(s){let{text:r,pretence:o,config:n,talking:i}=this,a=i.conversation.activity,l=bo(a==="idle"?s:{...s,activity:a},o),c=n.name||s.character.name,h=o.mood??s.now.mood,d=P=>_o(s,r,zs(n.pictures),P),u=l.sulk&&d(De)||d(h),y=l.sulk?q(r,De):R(r,h);s.settings.moods?s.now.focused&&(y=r.focusing):y=r.moodsOff;let b=l.sulk&&a==="idle"?"away":l.activity,A=[r.activity[b],b!=="away"&&y].filter(Boolean).join(" · "),_=l.sulk&&s.now.back_at,x=_&&ko(Date.parse(_)-(this.feed?.time??0)),C={connection:this.hass.connection,pipeline:s.character.pipeline};return f`
      <div class="scene">
        <assist-moods-stage
          role="img"
          aria-label="${c}: ${y}"
          .scene=${l}
          .look=${Ft(n.look,s.character.preset)}
          .colours=${this.colours}
          .sprites=${s.art.sprites}
          .picture=${u&&!this.broken.includes(u)?u:void 0}
          .loudness=${a==="responding"?i.player.loudness:void 0}
          @broken-image=${P=>{this.broken=[...new Set([...this.broken,P.detail])]}}
        ></assist-moods-stage>
        ${n.talk?i.renderButton(C,r,c):m}
        ${n.talk||n.satellite_captions?i.renderCaptions(r,c,!!n.captions):m}
      </div>
      <header>
        <h2>${c}</h2>
        <p class="status quiet ${b}">
          <span role="status">${A}</span>${x?f` · <span role="timer">${r.backIn(x)}</span>`:m}
        </p>
        ${n.talk?i.renderKeyboardButton(r):m}
      </header>
      ${n.talk?i.renderTyping(C,r,c):m}
      <div class="warnings">${this.warnings(s).map(P=>U(P))}</div>
      ${n.preview?So(this,s,r):m}`}warnings(s){let{text:r,config:o}=this;if(!s.details)return[];let n=Mo(s,r,zs(o.pictures),this.broken);if(this.hass.user?.is_admin){let i=Ao(s);i.length&&n.push(r.problems.unused(i.join(", "))),o.satellite_captions&&!s.captions&&n.push(r.problems.no_satellite)}return n}};ee.styles=[D.sharedStyles,zo,S`
      .scene {
        position: relative;
        flex: 1 1 auto;
        width: 100%;
        min-height: 0;
        max-height: 85vh;
        aspect-ratio: 1.08;
        container-type: size;
        --badge: clamp(44px, 12cqmin, 84px);
      }
      assist-moods-stage { position: absolute; inset: 0; }
      :host([layout="panel"]) .scene { flex-basis: 0; max-height: none; aspect-ratio: auto; }
      h2 { margin-inline-end: auto; }
      header .icon { margin-block: -6px; }
      .warnings { flex: none; max-height: min(40vh, 240px); overflow-y: auto; }
      @container (max-width: 240px) {
        header { gap: 0 8px; padding: 6px 10px; font-size: 0.86em; }
        header .icon[aria-pressed="false"] { display: none; }
        .scene { --badge: 30px; }
      }
      .status::before {
        content: "";
        display: inline-block;
        width: 8px;
        height: 8px;
        margin-inline-end: 4px;
        border-radius: 50%;
        background: var(--primary-color);
      }
      .status.idle::before { background: var(--success-color); }
      .status.away::before { background: var(--error-color); }
      [role="timer"] { font-variant-numeric: tabular-nums; }
      .preview { display: grid; gap: 12px; max-height: 300px; padding: 4px 16px 16px; overflow-y: auto; }
    `],w([L({reflect:!0})],ee.prototype,"layout",2),w([O()],ee.prototype,"pretence",2),w([tr("assist-moods-stage")],ee.prototype,"stage",2),w([O()],ee.prototype,"broken",2),ee=w([B("assist-moods-portrait")],ee);window.customCards??=[];for(let e of["portrait","dials","history"]){let t=`assist-moods-${e}`;window.customCards.push({type:t,get name(){return`Assist Moods: ${H().cards[e].name}`},get description(){return H().cards[e].description},preview:!0,documentationURL:"https://github.com/OWNER/assist-moods/blob/main/docs/cards.md",getEntitySuggestion:(s,r)=>bt(s,r)?{config:{type:`custom:${t}`,entity:r}}:null})}
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/async-directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
